/// What a feed says, whichever format it came in.
package struct ParsedFeed: Hashable, Sendable {
    package var title: String?
    /// The publisher's site.
    package var link: WebAddress?
    package var summary: String?
    /// In the document's order, with any repeats.
    package var items: [ParsedItem]

    package init(title: String? = nil, link: WebAddress? = nil, summary: String? = nil, items: [ParsedItem] = []) {
        self.title = title
        self.link = link
        self.summary = summary
        self.items = items
    }
}
