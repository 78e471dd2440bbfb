import Feeds
import Testing

struct EnclosureTests {
    private static let items: [(content: String, enclosures: [Enclosure])] = [
        (
            """
            <enclosure url='e.mp3' type='Audio/MPEG' length='38000000'/><enclosure url='e.pdf' length='0'/>
            <media:content url='e.mp3'><media:title>The talk</media:title></media:content>
            <itunes:duration>1:02:03</itunes:duration><itunes:image href='cover.jpg'/>
            """,
            [
                file("e.mp3", type: "audio/mpeg", byteCount: 38_000_000, seconds: 3_723, caption: "The talk"),
                file("e.pdf"),
            ]
        ),
        (
            "<link rel='enclosure' href='a.ogg' type='audio/ogg' length='12' title='Side A'/>",
            [file("a.ogg", type: "audio/ogg", byteCount: 12, caption: "Side A")]
        ),
        (
            """
            <media:content url='1.jpg' medium='image'><media:description>A heron</media:description></media:content>
            <media:content url='2.jpg' medium='image'><media:description>It flies</media:description></media:content>
            """,
            [file("1.jpg", type: "image", caption: "A heron"), file("2.jpg", type: "image", caption: "It flies")]
        ),
        (
            """
            <media:content url='a.jpg?w=140' width='140'/><media:content url='a.jpg?w=460' width='460'/>
            <media:group><media:content url='l' width='900'/><media:content url='s' width='90'/></media:group>
            """,
            [file("a.jpg?w=460", type: "image"), file("l", type: "image")]
        ),
        (
            "<enclosure url='magnet:?xt=urn:btih:00'/><link>magnet:?xt=urn:btih:11</link><enclosure url='file:///a'/>",
            [Enclosure(link: "magnet:?xt=urn:btih:00"), Enclosure(link: "magnet:?xt=urn:btih:11")]
        ),
        ("<media:group><media:content url='v' type='application/x-shockwave-flash'/></media:group>", []),
        ("<media:content url='v' medium='video' duration='99999999999999999999'/>", [file("v", type: "video")]),
    ]

    private static func file(
        _ name: String, type: String? = nil, byteCount: Int? = nil, seconds: Int? = nil, caption: String? = nil
    ) -> Enclosure {
        Enclosure(
            link: "https://a.example/" + name, type: type, byteCount: byteCount, seconds: seconds, caption: caption)
    }

    @Test(arguments: items)
    func everyFileIsKeptOnce(content: String, enclosures: [Enclosure]) throws {
        #expect(try item(content).enclosures == enclosures)
    }

    @Test(arguments: [
        "<media:content url='81/full-size-image.jpg' width='8'/><media:content url='82/full-size-image.jpg' width='9'/>",
        "<media:content url='get.jpg?id=81' width='8'/><media:content url='get.jpg?id=82' width='9'/>",
        "<enclosure url='get.jpg?s=81'/><enclosure url='get.jpg?s=82'/>",
        "<media:group><media:content url='a' width='8'/><media:content url='b' width='8'/></media:group>",
        """
        <media:group><media:content url='a' width='8' title='Heron'/><media:content url='b' width='9' title='Gull'/>
        </media:group>
        """,
    ])
    func distinctPicturesAreAllKept(content: String) throws {
        #expect(try item(content).enclosures.count == 2)
    }

    @Test func aJSONFeedsAttachmentsAreRead() throws {
        let text = """
            {"title": "T", "items": [{"attachments": [{"url": "e.m4a", "mime_type": "audio/mp4", "title": "Talk",
            "size_in_bytes": "900", "duration_in_seconds": 61.4}, {"url": "e.txt", "size_in_bytes": 1e300}]}]}
            """
        let expected = [
            Self.file("e.m4a", type: "audio/mp4", byteCount: 900, seconds: 61, caption: "Talk"), Self.file("e.txt"),
        ]
        #expect(try ParsedFeed(text: text, address: "https://a.example/").items.first?.enclosures == expected)
    }

    @Test func aLoopingVideoIsNoPicture() throws {
        let item = try item(
            "<media:content url='v.mp4' type='video/mp4' medium='image'><media:thumbnail url='t.png'/></media:content>")
        #expect(item.picture?.path == "/t.png" && item.enclosure?.path == "/v.mp4")
    }

    @Test func anItemHasAtMostAHundredFiles() throws {
        #expect(try item((1...150).map { "<enclosure url='\($0)'/>" }.joined()).enclosures.count == 100)
    }

    @Test(arguments: [
        ("<comments>https://forum.example/s/1</comments>", "/s/1"),
        (
            "<link rel='replies' type='application/atom+xml' href='/f'/><link rel='replies' type='text/html' href='/c'/>",
            "/c"
        ),
        ("<comments>12</comments><slash:comments>12</slash:comments>", nil),
    ])
    func comments(content: String, path: String?) throws {
        #expect(try item(content).comments?.path == path)
    }

    private func item(_ content: String) throws -> ParsedItem {
        try #require(try ParsedItem.rss("<title>T</title>" + content, address: "https://a.example/"))
    }
}
