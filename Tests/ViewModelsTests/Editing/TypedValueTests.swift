import Feeds
import Testing

@testable import ViewModels

struct TypedValueTests {
    @Test(arguments: [("6h", "6h"), ("90", "90m"), ("120 min", "2h"), ("2 Days", "2d"), ("14d", "2w"), ("auto", nil)])
    func anIntervalReadsBackInItsLargestUnit(typed: String, written: String?) throws {
        #expect(try TypedValue.interval(typed)?.asTyped == written)
    }

    @Test(arguments: ["0", "-1h", "1.5h", "6 months", "h", "30s", "366d", "4294967295w", "99999999999999999999m", "٣h"])
    func aBadIntervalIsRefused(typed: String) {
        #expect(throws: BadValue.self) { try TypedValue.interval(typed) }
    }

    @Test(arguments: ["", "nonsense", "file:///feed.xml", "ftp://quay.example/feed", "https://ann:hu#sh@quay.example/"])
    func aBadAddressIsRefusedWithoutBeingRepeated(typed: String) {
        let error = #expect(throws: BadValue.self) { try TypedValue.address(typed) }
        #expect(error?.message.contains("quay") == false)
    }

    @Test func aFoldersPathIsTidied() throws {
        #expect(try TypedValue.folder(" Local / The  Quay/") == ["Local", "The Quay"])
        #expect(throws: BadValue.self) { try TypedValue.folder("//") }
        #expect(throws: BadValue.self) { try TypedValue.folder("Local\u{1F}Quay") }
    }

    @Test(arguments: [
        "hush", ": hush", "Two Words: hush", "Cookie:", "Cookie: hush\rX-Other: 1", "Cookie: hush\0", "Host: hush",
        "x-key: hush",
    ])
    func aBadHeaderIsRefusedWithoutItsValue(line: String) throws {
        var headers = TypedHeaders()
        try headers.add(line: "X-Key: 1")
        let error = #expect(throws: BadValue.self) { try headers.add(line: line) }
        #expect(error?.message.contains("hush") == false && headers.change == .headers(["X-Key": "1"]))
    }
}
