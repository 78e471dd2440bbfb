import Feeds
import FoundationEssentials
import Providers
import Search

extension Prose {
    mutating func addHeading(of story: Story, isSaved: Bool, highlighting search: SearchText = .empty, now: Date) {
        let facts = [
            story.points?.counting("point"), story.author.map { "by \($0)" },
            story.date.map { Age(of: $0, at: now).long },
        ]
        add(Line(story.title, style: .bold).highlighting(search))
        add(Line(facts.dotted, style: .dim) + .savedMark(if: isSaved))
        if let link = story.link { add(Line(link.text, style: .hue(of: story.domain ?? "")), limit: 2) }
    }
}

extension Line {
    /// Who wrote a comment, and when.
    init(
        bylineOf comment: CommentThread.Comment, style: Style, badge: Line = Line(),
        highlighting search: SearchText = .empty, now: Date
    ) {
        let author =
            comment.author.map { Line($0, style: style).highlighting(search) } ?? Line("[deleted]", style: .dim)
        self = author + badge + Line(comment.date.map { " · \(Age(of: $0, at: now).short)" } ?? "", style: .dim)
    }
}

extension Style {
    /// A comment's author has the hue of the guide that leads down to the replies.
    static func author(atDepth depth: Int) -> Style { hue(atDepth: depth).adding(.bold) }
}
