import Feeds

/// How much of an article its text seems to be.
package enum Completeness: Sendable {
    /// It is plainly cut short, or there is none.
    case cut
    /// It is a sentence or two under a headline, which is mostly a blurb but may be all that there is.
    case uncertain
    case whole

    private static let longestCut: Int = 400
    static let longestBlurb: Int = 120
    /// With fewer words than this, what is embedded is the post.
    private static let shortestBlurb: Int = 8
    private static let longestLink: Int = 40
    private static let invitations: [String] = [
        "read more", "continue reading", "keep reading", "read the rest", "read the full", "full article", "full story",
        "article in full", "weiterlesen", "lire la suite", "leer más", "seguir leyendo", "leia mais", "leggi tutto",
        "lees verder", "читать далее", "続きを読む", "阅读全文",
    ]

    init(of article: Article, body: Document) {
        let wordCount = body.wordCount
        let hasMedia = !body.pictures.isEmpty || !body.embeds.isEmpty

        if article.bodySource == .page || article.bodySource == .video || wordCount >= Self.longestCut {
            self = .whole
        } else if article.isUntitled, article.bodySource != .summary {
            self = .whole
        } else if Self.endsInInvitation(body) || Self.trailsOff(body) {
            self = .cut
        } else if wordCount == 0, !hasMedia {
            self = Self(ofWordless: article)
        } else if wordCount >= Self.longestBlurb || article.isRelease || article.describesFile {
            self = .whole
        } else if !body.embeds.isEmpty, wordCount < Self.shortestBlurb {
            self = .whole
        } else {
            self = body.isOnlyFullSizePictures || body.blocks.contains(where: \.isLaidOut) ? .whole : .uncertain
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

    /// This is asked at every move of the selection, and bytes are searched far sooner than characters.
    private static func endsInInvitation(_ body: Document) -> Bool {
        let ending = Array(body.plainText.suffix(longestLink).lowercased().utf8)
        return invitations.contains(where: ending.contains(bytesOf:))
    }

    /// Whether an ellipsis ends the text, apart from a short link or "more".
    private static func trailsOff(_ body: Document) -> Bool {
        let paragraphs = body.blocks.filter { $0.picture == nil }.map(\.plainText).filter { !$0.isEmpty }
        // A line about the site or its copyright may follow a cut that is marked so plainly.
        if paragraphs.suffix(3).contains(where: { $0.hasSuffix("[…]") || $0.hasSuffix("[...]") }) { return true }

        let ending = String(paragraphs.joined(separator: " ").suffix(longestLink)).replacing("...", with: "…")
        guard let ellipsis = ending.lastIndex(of: "…") else { return false }
        let rest = lettersAndDigits(of: String(ending[ellipsis...]))
        let lastLink = body.blocks.flatMap(\.runs).last { $0.link != nil }
        return rest.isEmpty || rest == "more" || rest == lettersAndDigits(of: lastLink?.text ?? "")
    }

    private static func lettersAndDigits(of text: String) -> String {
        text.lowercased().filter { $0.isLetter || $0.isNumber }
    }
}

extension Article {
    private static let releasePaths: [String] = ["/releases/tag/", "/-/releases/", "/-/tags/", "/commit/"]

    /// Whether it links to a release on a code host, or is titled with a version and at most a name.
    fileprivate var isRelease: Bool {
        if let path = link?.path, Self.releasePaths.contains(where: { path.contains($0) }) { return true }
        let words = title.pieces(between: " ")
        return words.count <= 2 && words.contains(where: Self.isVersion)
    }

    /// Whether the text goes with an episode, a video or a torrent. Audio of no stated length may only read a story out.
    fileprivate var describesFile: Bool {
        files.contains { $0.seconds != nil || $0.kind == .video || $0.address == nil }
    }

    /// A date such as 3.11.2026 is no version.
    private static func isVersion(_ word: String) -> Bool {
        let numbers = String(word.lowercased().trimmingPrefix("v")).cut(at: "-").before.pieces(between: ".")
        return numbers.count >= 2 && numbers.allSatisfy { UInt($0) != nil } && numbers.last?.count != 4
    }
}

extension Document {
    private static let largestThumbnail: Int = 320

    fileprivate var isOnlyFullSizePictures: Bool {
        blocks.allSatisfy { block in
            guard let picture = block.picture, !picture.address.path.lowercased().contains("thumb") else {
                return false
            }
            guard let width = picture.width ?? picture.address.widthInName else { return true }
            return max(width, picture.height ?? 0) > Self.largestThumbnail
        }
    }
}

extension Document.Block {
    fileprivate var runs: [Document.Run] {
        if case .paragraph(let runs) = content { runs } else { [] }
    }

    /// Whether it is code, data or an item of a list, which a blurb does not have. An item that is only a link, as to a
    /// related article, does not count, nor does a table that sets a thumbnail beside some words.
    fileprivate var isLaidOut: Bool {
        switch content {
        case .code:
            return true
        case .table(let table):
            return table.rows.count > 1
        case .heading, .paragraph, .picture, .rule:
            let isItem = containers.contains { $0 != .quote }
            return isItem && runs.contains { $0.link == nil && $0.text.contains(where: \.isLetter) }
        }
    }
}
