import FoundationEssentials

/// An article as newsboat's cache holds it, where a text that is missing is empty.
package struct NewsboatItem {
    /// An older newsboat puts this around an iTunes summary, whose line breaks count.
    private static let summaryTags: (start: String, end: String) = ("<ituneshack>", "</ituneshack>")

    /// The publisher's id. Without one it is the link and the date as it was written, or the link, or the title.
    package var guid: String = ""
    package var title: String = ""
    package var author: String = ""
    package var link: String = ""
    /// For an item that states no date, this is when it was first fetched.
    package var date: Date?
    package var content: String = ""
    package var contentType: String = ""
    package var base: String = ""
    package var enclosure: String = ""
    package var enclosureType: String = ""

    package init() {}

    private var text: FeedText {
        let (start, end) = Self.summaryTags
        if content.hasPrefix(start), content.hasSuffix(end) {
            let summary = String(content.dropFirst(start.count).dropLast(end.count))
            return summary.hasHTMLTags ? .body(unlabelled: summary) : .plain(summary)
        }
        return contentType == "text/plain" && !content.hasHTMLTags ? .plain(content) : .body(unlabelled: content)
    }

    /// RSS asks for "address (name)", which newsboat leaves as it is when it is the feed's editor.
    private var authorName: String? {
        let (address, name) = author.cut(at: "(")
        guard let name, address.contains("@"), name.hasSuffix(")") else { return FeedText.unlabelled(author).line }
        return String(name.dropLast()).plainLine
    }

    /// The item as nearly as can be told to how the feed at this address gave it.
    package func parsed(feedAt address: WebAddress?) -> ParsedItem {
        let feedBase = LinkBase(feedAt: WebAddress(base) ?? address, ownLinks: [])
        // With no link, newsboat takes the id for one, whatever it looks like.
        let page = link == guid && !link.hasPrefix("/") ? WebAddress(link) : feedBase.resolve(link)
        let bodyBase = WebAddress(base) == nil ? feedBase.forBody(ofItemAt: page) : feedBase
        let text = text
        let html = text.html
        var attachments = Attachments()
        if let file = feedBase.target(of: enclosure) {
            attachments.add(Enclosure(link: file.text, type: enclosureType.nonEmpty))
        }
        return ParsedItem(
            guid: guid.trimmed.nonEmpty, title: FeedText.unlabelled(title).line, link: page, date: date,
            author: authorName, summary: text.summary, body: html, base: bodyBase.address,
            picture: attachments.picture ?? html.flatMap(bodyBase.firstPicture), enclosures: attachments.enclosures)
    }
}
