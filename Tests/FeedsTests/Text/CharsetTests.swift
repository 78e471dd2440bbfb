import Feeds
import Foundation
import Testing

struct CharsetTests {
    private static let koi8: [UInt8] = [0xCD, 0xC9, 0xD2]

    @Test func labelsAreWeighed() {
        let cases: [(bytes: [UInt8], header: String?, declared: String?, text: String)] = [
            (Array("café".utf8), nil, nil, "café"),
            ([0x93, 0xE9, 0xDF, 0x94, 0x20, 0x80], nil, nil, "“éß” €"),
            (Array("\u{FEFF}мир".utf8), "koi8-r", "koi8-r", "мир"),
            (Array("café".utf8), "iso-8859-1", "utf-16", "café"),
            ([0x63, 0xE9, 0x92], "utf-8", "utf-8", "cé’"),
            (Self.koi8, "\"KOI8-R\"", "windows-1251", "мир"),
            (Self.koi8, "utf-8", "koi8-r", "мир"),
            (Self.koi8, "iso-8859-1", "koi8-r", "мир"),
            (Self.koi8, "no-such-set", "koi8-r", "мир"),
            ([0x93, 0xFA, 0x96, 0x7B, 0x87, 0x40], nil, "Shift_JIS", "日本①"),
            ([0xD6, 0xD0, 0xFF, 0xCE, 0xC4], nil, "gb2312", "中\u{FFFD}文"),
            (Array("\u{1B}$BF|K\\\u{1B}(B".utf8), nil, "iso-2022-jp", "日本"),
            (Array("мир".utf8) + [0x92, 0x73], nil, nil, "мир’s"),
            (Array("мир".utf8.dropLast()), nil, nil, "ми"),
            ([], nil, nil, ""),
        ]
        for (bytes, header, declared, text) in cases {
            let contentType = header.map { "text/xml; Charset=\($0)" }
            #expect(String(decoding: Data(bytes), contentType: contentType, declaredCharset: declared) == text)
        }
    }

    @Test func aFeedDeclaresItsOwn() throws {
        let title = Array(repeatElement(Self.koi8, count: 20_000).joined())
        let bytes = Array("\n<?xml version='1.0' ENCODING = 'KOI8-R'?><feed><entry><title>".utf8) + title
        let feed = try FeedParser.parse(Data(bytes), contentType: "text/xml", address: nil)
        #expect(feed.items.first?.title == String(repeating: "мир", count: 20_000))
    }
}
