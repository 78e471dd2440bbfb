import FoundationEssentials

/// An item as a sync server passes it on: parsed already, and without the id that its feed gave it.
package struct RelayedItem: Sendable {
    package let title: String?
    package let link: String?
    private let author: String?
    package let date: Date?
    private let content: String?
    private let enclosures: [Enclosure]
    private let comments: String?

    package init(
        title: String?, link: String?, author: String?, date: Date?, content: String?, enclosures: [Enclosure],
        comments: String? = nil
    ) {
        self.title = title
        self.link = link
        self.author = author
        self.date = date
        self.content = content
        self.enclosures = enclosures
        self.comments = comments
    }

    /// The item as nearly as can be told to how its feed gave it.
    package var parsed: ParsedItem {
        let page = link.flatMap { WebAddress($0)?.withoutLogin }
        let base = LinkBase(feedAt: page, ownLinks: [])
        let text = FeedText.body(unlabelled: content ?? "")
        let html = text.html
        var attachments = Attachments()
        for var file in enclosures {
            guard let target = base.target(of: file.link) else { continue }
            file.link = target.text
            attachments.add(file)
        }
        return ParsedItem(
            title: FeedText.unlabelled(title ?? "").line, link: page, date: date,
            author: FeedText.unlabelled(author ?? "").line, summary: text.summary, body: html, base: base.address,
            picture: attachments.picture ?? html.flatMap(base.firstPicture), enclosures: attachments.enclosures,
            comments: comments.flatMap(base.resolve))
    }
}
