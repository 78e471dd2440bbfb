/// What a feed says, whichever format it came in.
public struct ParsedFeed: Hashable, Sendable {
    /// The most characters in a feed's title and in its author's name, which are copied for each item.
    package static let longestName: Int = 200

    /// The title, as plain text on one line, of at most 200 characters.
    public var title: String?
    /// The publisher's site.
    public var link: WebAddress?
    /// What the feed says of itself, as plain text.
    public var summary: String?
    /// The items in the document's order, with any repeats.
    public var items: [ParsedItem]
    /// Whether the document's end is missing, so that items may be lost and the last one may be incomplete.
    public var isCutShort: Bool
    /// How long the publisher asks readers to wait between fetches.
    package var timeToLive: Duration?

    package init(
        title: String? = nil, link: WebAddress? = nil, summary: String? = nil, items: [ParsedItem] = [],
        isCutShort: Bool = false, timeToLive: Duration? = nil
    ) {
        self.title = title
        self.link = link
        self.summary = summary
        self.items = items
        self.isCutShort = isCutShort
        self.timeToLive = timeToLive
    }
}
