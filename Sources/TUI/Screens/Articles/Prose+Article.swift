import Feeds
import FoundationEssentials
import Library
import Search

extension Prose {
    private static let wordsPerMinute: Int = 230

    /// A post with no title has only its byline, because its text would otherwise be there twice.
    ///
    /// `place` is where the article stands in its list, as in "3 of 20". The user's note follows, cut to `noteRows`.
    mutating func addHeading(
        of row: ArticleRow, wordCount: Int, place: String? = nil, noteRows: Int = 6, highlighting search: SearchText,
        now: Date
    ) {
        let article = row.article
        let sources = ([article.source] + row.otherSources).map { Line($0, style: .hue(of: $0)) }
        let author = article.author == article.source ? nil : article.author?.replacing(", \(article.source)", with: "")
        let date = article.date.map { LocalTime($0).exactDate(seenFrom: LocalTime(now)) }
        let minutes = (wordCount + Self.wordsPerMinute / 2) / Self.wordsPerMinute
        let length = wordCount > Self.wordsPerMinute ? "\(minutes) min read" : nil
        let file = article.audioOrVideo ?? article.files.first
        let facts = [author, date, length, file?.mention, place].map { Line($0 ?? "", style: .dim) }
        let marks = [row.isSaved ? "★" : "", row.tags.map { "#\($0)" }.joined(separator: " ")]

        if !article.isUntitled { add(Line(article.title, style: .bold).highlighting(search)) }
        addDotted([sources.joined(by: Line(", ", style: .dim))] + facts + marks.map { Line($0, style: .accent) })
        if let note = row.note { add(note: note, mostRows: noteRows, highlighting: search) }
    }

    /// The note keeps its own lines, and a bar beside them tells it from the publisher's words.
    private mutating func add(note: String, mostRows: Int, highlighting search: SearchText) {
        var lines: [Line] = []
        for text in note.trimmed.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
            guard lines.count < mostRows else {
                lines.append(Line("…", style: .dim))
                break
            }
            let line = Line(String(text), style: .italic).highlighting(search)
            lines += text.isEmpty ? [Line()] : line.wrapped(to: max(1, width - 2), limit: mostRows - lines.count)
        }
        addGap()
        add(rows: lines.enumerated().map { index, line in Line(index == 0 ? "✎ " : "┃ ", style: .accent) + line })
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
