import FoundationEssentials

/// A piece of news. Every field but `body` is plain text.
package struct Article: Identifiable, Hashable, Sendable, Codable {
    /// The identifier, which is the same for one article wherever it is listed.
    package var id: String
    package var title: String
    package var link: WebAddress?
    /// The publisher's name.
    package var source: String
    package var author: String?
    package var date: Date?
    package var summary: String?
    /// As much of the text as the publisher gave, in HTML.
    package var body: String?
    package var picture: WebAddress?
    /// A file that comes with the article, such as a podcast's episode.
    package var enclosure: WebAddress?

    package init(
        id: String, title: String, link: WebAddress? = nil, source: String, author: String? = nil, date: Date? = nil,
        summary: String? = nil, body: String? = nil, picture: WebAddress? = nil, enclosure: WebAddress? = nil
    ) {
        self.id = id
        self.title = title
        self.link = link
        self.source = source
        self.author = author
        self.date = date
        self.summary = summary
        self.body = body
        self.picture = picture
        self.enclosure = enclosure
    }
}
