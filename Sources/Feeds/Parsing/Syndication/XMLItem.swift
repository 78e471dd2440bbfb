import FoundationEssentials

/// Reads an RSS item or an Atom entry.
struct XMLItem {
    /// A summary or a body, with the name of its element.
    private typealias Prose = (text: FeedText, base: LinkBase, name: String)

    private static let dateNames: [String] = [
        "pubdate", "published", "issued", "dcterms:issued", "dc:date", "dcterms:date", "updated", "modified",
        "dcterms:modified", "created", "dcterms:created", "date",
    ]
    private static let bodyNames: [String] = ["content:encoded", "content", "body", "fulltext", "yandex:full-text"]
    private static let summaryNames: [String] = [
        "description", "summary", "dc:description", "itunes:summary", "media:description", "itunes:subtitle",
    ]

    let element: XMLElement
    let base: LinkBase

    func parsed() -> ParsedItem {
        let stated = element.pageLink ?? permalink
        let link = stated.flatMap { base.entering($0.element).resolve($0.text) }
        let groups = element.children(named: "media:group")
        let teaser = ([element] + groups).lazy.compactMap { prose(named: Self.summaryNames, in: $0) }.first
        let content = prose(named: Self.bodyNames, in: element)
        let body = content ?? teaser
        let bodyBase = (body?.base ?? base).forBody(ofItemAt: link)
        let html = body?.text.html
        let attachments = Attachments(of: element, base: base)
        let title = element.first(of: ["title", "dc:title", "media:title", "itunes:title"], \.headline)
        let isPost = title == nil && (body != nil || !attachments.enclosures.isEmpty)
        let summary = teaser?.text.summary ?? content?.text.summary
        let source = body.map { body -> BodySource in
            let isOnlyHeadline = summary == title && body.text.summary == title
            return isOnlyHeadline ? .summary : Self.source(of: body, teaser: teaser, attachments: attachments)
        }
        return ParsedItem(
            guid: element.first(of: ["guid", "id"]) { $0.text.trimmed.nonEmpty } ?? element["rdf:about"],
            title: title,
            statedLink: link?.text ?? stated?.text.plainLine,
            link: link,
            date: element.first(of: Self.dateNames) { Date(feedDate: $0.text) },
            author: element.authors ?? element.first(of: ["source"], \.authors),
            summary: summary,
            body: html,
            bodySource: isPost ? .content : source,
            base: bodyBase.address,
            picture: attachments.picture ?? html.flatMap(bodyBase.firstPicture),
            enclosure: attachments.firstFile,
            enclosures: attachments.enclosures,
            comments: element.commentsLink.flatMap { base.entering($0.element).resolve($0.text) },
            publisher: element.first(of: ["source"], \.headline)
        )
    }

    /// Media RSS describes a video, or else a picture. Content that only repeats the summary is no more than that.
    private static func source(of body: Prose, teaser: Prose?, attachments: Attachments) -> BodySource {
        guard let teaser else { return .content }
        if body.name == "media:description", !attachments.enclosures.contains(where: { $0.kind == .picture }) {
            return .video
        }
        guard body.name != teaser.name else { return .summary }
        // A long content is more than a summary, and is not worth reading to its end to make sure.
        guard body.text.html?.utf8.count ?? 0 < 4_000 else { return .content }
        return body.text.summary == teaser.text.summary ? .summary : .content
    }

    /// RSS lets the id serve as the link, unless the publisher says that it is none.
    private var permalink: XMLElement.Link? {
        element.first(of: ["guid"]) { guid in
            guard guid["ispermalink"]?.lowercased() != "false", let address = WebAddress(guid.text) else { return nil }
            return (address.text, guid)
        }
    }

    private func prose(named names: [String], in parent: XMLElement) -> Prose? {
        parent.first(of: names) { child in
            child.prose.map { (isFromBluesky ? .plain(child.text) : $0, base.entering(child), child.name) }
        }
    }

    /// Bluesky's descriptions are plain text, even where a post quotes some HTML.
    private var isFromBluesky: Bool {
        element.first(of: ["guid"]) { $0.text.hasPrefix("at://") } ?? false
    }
}
