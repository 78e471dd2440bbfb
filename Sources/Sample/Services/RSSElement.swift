import Feeds
import FoundationEssentials

/// An element of an RSS feed that holds only text.
struct RSSElement {
    private static let months: [String] = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ]

    let xml: String

    init(_ name: String, _ text: String, attributes: KeyValuePairs<String, String> = [:]) {
        let written = attributes.map { " \($0)=\"\($1.escapingHTML)\"" }
        xml = "<\(name)\(written.joined())>\(text.escapingHTML)</\(name)>"
    }

    init(published date: Date) {
        let time = date.utcFields
        let clock = [time.tm_hour, time.tm_min, time.tm_sec].map { $0 < 10 ? "0\($0)" : "\($0)" }.joined(separator: ":")
        self.init("pubDate", "\(time.tm_mday) \(Self.months[Int(time.tm_mon)]) \(date.year) \(clock) GMT")
    }
}

extension SampleDocument {
    /// An RSS 2.0 feed.
    init(channel title: String, link: String, summary: String, items: [[RSSElement]]) {
        let head = [RSSElement("title", title), RSSElement("link", link), RSSElement("description", summary)]
        let xml = """
            <?xml version="1.0" encoding="UTF-8"?>
            <rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/"
                xmlns:media="http://search.yahoo.com/mrss/"
                xmlns:content="http://purl.org/rss/1.0/modules/content/">
            <channel>
            \(head.map(\.xml).joined())
            \(items.map { "<item>\($0.map(\.xml).joined())</item>" }.joined(separator: "\n"))
            </channel>
            </rss>
            """
        self.init(contentType: "application/rss+xml; charset=utf-8", data: Data(xml.utf8))
    }
}
