import Feeds
import FoundationEssentials
import Library
import Search

extension Prose {
    /// A post with no title has only its byline, because its text would otherwise be there twice.
    mutating func addHeading(of row: ArticleRow, wordCount: Int, highlighting search: SearchText, now: Date) {
        let article = row.article
        let sources = ([article.source] + row.otherSources).joined(separator: ", ")
        let author = article.author == article.source ? nil : article.author?.replacing(", \(article.source)", with: "")
        let age = article.date.map { Age(of: $0, at: now).long }
        let wordsPerMinute = 230
        let length = wordCount > wordsPerMinute ? "\((wordCount + wordsPerMinute / 2) / wordsPerMinute) min read" : nil

        if !article.isUntitled { add(Line(article.title, style: .bold).highlighting(search)) }
        add(
            Line([sources, author, age, length, article.files.first?.mention].dotted, style: .dim)
                + .savedMark(if: row.isSaved))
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
