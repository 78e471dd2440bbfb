import Feeds
import FoundationEssentials
import Library
import Search

extension Prose {
    private static let wordsPerMinute: Int = 230

    /// A post with no title has only its byline, because its text would otherwise be there twice.
    ///
    /// `place` is where the article stands in its list, as in "3 of 20".
    mutating func addHeading(
        of row: ArticleRow, wordCount: Int, place: String? = nil, highlighting search: SearchText, now: Date
    ) {
        let article = row.article
        let sources = ([article.source] + row.otherSources).map { Line($0, style: .hue(of: $0)) }
        let author = article.author == article.source ? nil : article.author?.replacing(", \(article.source)", with: "")
        let date = article.date.map { LocalTime($0).exactDate(seenFrom: LocalTime(now)) }
        let minutes = (wordCount + Self.wordsPerMinute / 2) / Self.wordsPerMinute
        let length = wordCount > Self.wordsPerMinute ? "\(minutes) min read" : nil
        let facts = [author, date, length, article.files.first?.mention, place].map { Line($0 ?? "", style: .dim) }
        let marks = [row.isSaved ? "★" : "", row.tags.map { "#\($0)" }.joined(separator: " ")]

        if !article.isUntitled { add(Line(article.title, style: .bold).highlighting(search)) }
        addDotted([sources.joined(by: Line(", ", style: .dim))] + facts + marks.map { Line($0, style: .accent) })
    }
}

extension Line {
    static func savedMark(if isSaved: Bool) -> Line {
        isSaved ? Line(" · ", style: .dim) + Line("★", style: .accent) : Line()
    }

    func adding(_ style: Style) -> Line {
        Line(spans.map { Span($0.text, style: $0.style.adding(style)) })
    }
}
