import Feeds
import Search

/// An article's words without their markup, case or accents, by which to tell an edit from another article.
struct ArticleWords: Hashable {
    /// An aggregator's note of points and comments is shorter than this, and a paragraph is not.
    private static let paragraphLength: Int = 25

    let headline: [Substring]
    let text: [Substring]

    init(of article: Article) {
        let summary = FoldedText(article.summary?.decodingEntities ?? "")
        let body = FoldedText(html: article.body ?? "")
        headline = FoldedText(article.title.decodingEntities).text.split(separator: " ")
        text = (body.starts(with: summary) ? body.text : summary.text + body.text).split(separator: " ")
    }

    /// Whether one could be an edit of the other. Headlines with other numbers are issues of a series, however alike.
    func resembles(_ other: ArticleWords) -> Bool {
        guard numbers.isEmpty || other.numbers.isEmpty || numbers == other.numbers else { return false }
        return Self.overlap(Self.pairs(in: text), Self.pairs(in: other.text)) || Self.overlap(pairs, other.pairs)
    }

    /// Whether this has a paragraph's worth of words that the other lacks.
    func saysMore(than other: ArticleWords) -> Bool {
        Self.pairs(in: text).subtracting(other.pairs).count >= Self.paragraphLength
    }

    private var numbers: [Substring] {
        headline.filter { $0.contains(where: \.isNumber) }
    }

    private var pairs: Set<[Substring]> {
        Self.pairs(in: headline).union(Self.pairs(in: text))
    }

    /// Each word with the one before it. Unrelated texts share many words, but few pairs.
    private static func pairs(in words: [Substring]) -> Set<[Substring]> {
        Set(zip([""] + words, words).map { [$0, $1] })
    }

    /// Whether two thirds of the shorter are in the longer, so that a teaser resembles the whole text.
    private static func overlap(_ first: Set<[Substring]>, _ second: Set<[Substring]>) -> Bool {
        let shorter = min(first.count, second.count)
        return shorter > 0 && first.intersection(second).count * 3 >= shorter * 2
    }
}
