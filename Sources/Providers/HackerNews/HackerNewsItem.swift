import Feeds
import FoundationEssentials

/// Anything that Hacker News has given a number, such as a story or a comment. Only the number is always present.
struct HackerNewsItem: Decodable, Sendable {
    private static let withheldTexts: Set<String> = ["[dead]", "[flagged]", "[delayed]"]

    let id: Int
    @Lenient var type: String?
    @Lenient var by: String?
    @Lenient var time: TimeInterval?
    @Lenient var title: String?
    @Lenient var url: WebAddress?
    @Lenient var text: String?
    @Lenient var score: Int?
    @Lenient var descendants: Int?
    @Lenient var kids: [Int]?
    @Lenient var deleted: Bool?
    @Lenient var dead: Bool?

    var story: Story? {
        guard !isGone, let title = title?.decodingEntities.plainLine else { return nil }
        // A job cannot be voted on, whatever its score says.
        return Story(
            id: id, title: title, link: url, author: by?.plainLine, date: date, text: text?.nonEmpty,
            points: type == "job" ? nil : score, commentCount: descendants, rankedComments: kids ?? [])
    }

    var comment: CommentThread.Comment? {
        guard !isGone, let text, !Self.withheldTexts.contains(text) else { return nil }
        return CommentThread.Comment(id: id, author: by, date: date, html: text)
    }

    private var isGone: Bool { deleted == true || dead == true }
    private var date: Date? { time.flatMap(Date.init(plausibleUnixTime:)) }
}

extension Date {
    /// Fails for a time before 1970 or after 9999.
    init?(plausibleUnixTime seconds: TimeInterval) {
        guard (0..<253_402_300_800).contains(seconds) else { return nil }
        self.init(timeIntervalSince1970: seconds)
    }
}
