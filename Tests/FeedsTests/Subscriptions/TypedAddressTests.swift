import Feeds
import TestSupport
import Testing

struct TypedAddressTests {
    @Test(arguments: [
        ("https://www.quay.example/feed/", [0]), ("quay.example/feed", [0]), ("QUAY.example/sport", [1]),
        ("quay.example", [0, 1]), ("tide.example/", [2]), ("http://tide.example", [2]), ("quay.example/spo", []),
        ("http://old.example/rss", [3]), ("feed://old.example/rss?x=1", []), ("example", []),
    ])
    func matchesTheClosestFeeds(typed: String, expected: [Int]) throws {
        let known: [(String, String?)] = [
            ("https://www.quay.example/feed/", nil), ("https://www.quay.example/sport/rss.xml", nil),
            ("https://feeds.example/tide", "https://www.tide.example/"), ("http://old.example/rss", nil),
            ("https://old.example/rss", nil),
        ]
        let feeds = try known.map { try ListedFeed(address: web($0), site: $1.map(web)) }
        #expect(TypedAddress(typed)?.matches(among: feeds) == expected.map { feeds[$0] })
    }
}
