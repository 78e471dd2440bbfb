import FoundationEssentials

/// One item of a feed, as its publisher stated it.
public struct ParsedItem: Hashable, Sendable {
    /// The publisher's identifier, which may be missing or repeated.
    public var guid: String?
    /// The title, as plain text on one line.
    public var title: String?
    /// The link as it was given, resolved where possible, even if it does not lead to the web.
    package var statedLink: String?
    /// The item's link, or nil unless it leads to the web.
    public var link: WebAddress?
    /// When the item was published, or else updated. It may lie in the future.
    public var date: Date?
    /// The item's author, or else the feed's.
    public var author: String?
    /// The summary, as plain text on one line, of at most 400 characters.
    public var summary: String?
    /// The fullest HTML that the feed gives. It is not sanitised.
    public var body: String?
    package var bodySource: BodySource?
    /// What the body's relative links resolve against.
    public var base: WebAddress?
    /// The picture that best stands for the item.
    public var picture: WebAddress?
    /// An attached file, such as a podcast's episode.
    public var enclosure: WebAddress?
    /// Every attached file, pictures included.
    package var enclosures: [Enclosure]
    /// The page where the item is discussed.
    package var comments: WebAddress?
    /// The publisher that an aggregator's item comes from.
    package var publisher: String?

    /// Whether the item says nothing beyond what it inherits from its feed.
    var isBlank: Bool {
        self == ParsedItem(author: author, base: base, publisher: publisher)
    }

    package init(
        guid: String? = nil, title: String? = nil, statedLink: String? = nil, link: WebAddress? = nil,
        date: Date? = nil, author: String? = nil, summary: String? = nil, body: String? = nil,
        bodySource: BodySource? = nil, base: WebAddress? = nil,
        picture: WebAddress? = nil, enclosure: WebAddress? = nil, enclosures: [Enclosure] = [],
        comments: WebAddress? = nil, publisher: String? = nil
    ) {
        self.guid = guid
        self.title = title
        self.statedLink = statedLink
        self.link = link
        self.date = date
        self.author = author
        self.summary = summary
        self.body = body
        self.bodySource = bodySource
        self.base = base
        self.picture = picture
        self.enclosure = enclosure
        self.enclosures = enclosures
        self.comments = comments
        self.publisher = publisher
    }
}
