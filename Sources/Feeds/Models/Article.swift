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
    /// Where the body came from, if that is known.
    package var bodySource: BodySource?
    /// What the body's relative links resolve against, if that is not `link`.
    package var base: WebAddress?
    package var picture: WebAddress?
    package var enclosures: [Enclosure]
    /// The page where the article is discussed.
    package var comments: WebAddress?
    /// The host of the feed that gave the article, which decides whether it may name a local address.
    package var feedHost: String?

    package init(
        id: String, title: String, link: WebAddress? = nil, source: String, author: String? = nil, date: Date? = nil,
        summary: String? = nil, body: String? = nil, bodySource: BodySource? = nil, base: WebAddress? = nil,
        picture: WebAddress? = nil,
        enclosures: [Enclosure] = [], comments: WebAddress? = nil, feedHost: String? = nil
    ) {
        self.id = id
        self.title = title
        self.link = link
        self.source = source
        self.author = author
        self.date = date
        self.summary = summary
        self.body = body
        self.bodySource = bodySource
        self.base = base
        self.picture = picture
        self.enclosures = enclosures
        self.comments = comments
        self.feedHost = feedHost
    }
}

extension Article {
    /// The enclosures that are not pictures.
    package var files: [Enclosure] {
        enclosures.filter { $0.kind != .picture }
    }

    /// What there is to hear or watch: the first audio or video file, or else the YouTube video that the article is.
    package var audioOrVideo: Enclosure? {
        if let file = enclosures.first(where: { [.audio, .video].contains($0.kind) }) { return file }
        guard let link, YouTube.isVideo(link) else { return nil }
        return Enclosure(link: link.text, type: "video")
    }

    /// Whether the title is only the text or its first words, as for a post that has none of its own.
    package var isUntitled: Bool {
        guard let summary, bodySource != .page else { return false }
        // A description that repeats the headline leaves it a headline.
        if bodySource == .summary, summary == title { return false }
        let words = title.hasSuffix("…") ? String(title.dropLast()).trimmed : title
        guard summary == title || (words != title && summary.utf8.starts(with: words.utf8)) else { return false }
        guard let body else { return true }
        // A summary is not always the opening of the body.
        let opening = FeedText.html(String(body.unicodeScalars.prefix(4_000))).summary ?? ""
        return opening.utf8.starts(with: words.utf8)
    }
}
