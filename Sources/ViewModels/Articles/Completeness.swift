import Feeds

/// How much of an article its text seems to be.
package enum Completeness: Sendable {
    /// It is plainly cut short, or there is none.
    case cut
    /// It is a sentence or two under a headline, which is mostly a blurb but may be all that there is.
    case uncertain
    case whole

    private static let longestCut: Int = 400
    private static let longestBlurb: Int = 120
    /// With fewer words than this, the pictures or the video are the post.
    private static let shortestBlurb: Int = 8
    private static let invitations: [String] = [
        "read more", "continue reading", "keep reading", "read the rest", "read the full", "full article", "full story",
        "article in full", "weiterlesen", "lire la suite", "leer más", "seguir leyendo", "leia mais", "leggi tutto",
        "lees verder", "читать далее", "続きを読む", "阅读全文",
    ]

    init(of article: Article, body: Document) {
        let wordCount = body.wordCount
        let hasMedia = !body.pictures.isEmpty || !body.embeds.isEmpty
        let isEpisode = article.files.contains { $0.kind == .audio || $0.address == nil }
        let ending = body.plainText.suffix(40).lowercased()

        if article.bodySource == .page || wordCount >= Self.longestCut {
            self = .whole
        } else if article.isUntitled, article.bodySource != .summary {
            self = .whole
        } else if Self.invitations.contains(where: ending.contains) || Self.trailsOff(body) {
            self = .cut
        } else if wordCount == 0, !hasMedia {
            self = Self(ofWordless: article)
        } else if article.bodySource == .content || wordCount >= Self.longestBlurb || isEpisode || Self.isLaidOut(body)
        {
            self = .whole
        } else {
            self = hasMedia && wordCount < Self.shortestBlurb ? .whole : .uncertain
        }
    }

    /// A post may be only what is attached to it, and one with no title either may be only its link.
    private init(ofWordless article: Article) {
        if !article.files.isEmpty || (article.bodySource == .content && !article.enclosures.isEmpty) {
            self = .whole
        } else {
            self = article.title == article.link?.text ? .uncertain : .cut
        }
    }

    /// A line about the site or its copyright may follow the cut.
    private static func trailsOff(_ body: Document) -> Bool {
        let paragraphs = body.blocks.map(\.plainText).filter { !$0.isEmpty }
        let isMarkedCut = paragraphs.suffix(3).contains { $0.hasSuffix("[…]") || $0.hasSuffix("[...]") }
        let ending = String(paragraphs.joined(separator: " ").suffix(40))
        // Dots inside a word are no ellipsis, as in the "v1.0...v1.1" that ends many release notes.
        return isMarkedCut || ending.contains("…") || ["... ", "...]", "...)"].contains { (ending + " ").contains($0) }
    }

    /// Whether the text has lists, headings, code or several paragraphs, as release notes do and a blurb does not. What
    /// is only a link, as to a related article, does not count.
    private static func isLaidOut(_ body: Document) -> Bool {
        var paragraphCount = 0
        for block in body.blocks {
            switch block.content {
            case .code, .table:
                return true
            case .heading(_, let runs), .paragraph(let runs):
                guard runs.contains(where: { $0.link == nil && $0.text.contains(where: \.isLetter) }) else { continue }
                if !block.containers.isEmpty { return true }
                paragraphCount += 1
            case .picture, .rule:
                continue
            }
        }
        return paragraphCount >= 3
    }
}
