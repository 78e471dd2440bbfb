import Feeds
import Search

/// An article's words without their markup, case, accents or addresses, by which to tell an edit from another article.
struct ArticleWords: Hashable {
    let headline: [Substring]
    let text: [Substring]

    init(of article: Article) {
        let summary = Self.words(in: article.summary ?? "")
        let body = Self.words(in: article.body?.droppingTags ?? "")
        headline = Self.words(in: article.title)
        text = body.starts(with: summary) ? body : summary + body
    }

    /// Whether one could be an edit of the other, because `share` of the shorter is in the longer.
    func resembles(_ other: ArticleWords, by share: Double = 2 / 3) -> Bool {
        Self.overlap(Self.pairs(in: text), Self.pairs(in: other.text)) >= share
            || Self.overlap(pairs, other.pairs) >= share
    }

    /// Whether the headlines have other numbers, as the issues of a series do.
    func isNumberedOtherwise(than other: ArticleWords) -> Bool {
        !numbers.isEmpty && !other.numbers.isEmpty && numbers != other.numbers
    }

    /// How many different words the text has in phrases that the other lacks. Figures do not count.
    func countOwnWords(beside other: ArticleWords) -> Int {
        let phrases = Self.pairs(in: text).subtracting(other.pairs)
        return Set(phrases.compactMap(\.last)).count { !$0.allSatisfy(\.isNumber) }
    }

    private var numbers: [Substring] {
        headline.filter { $0.contains(where: \.isNumber) }
    }

    private var pairs: Set<[Substring]> {
        Self.pairs(in: headline).union(Self.pairs(in: text))
    }

    private static func words(in text: String) -> [Substring] {
        let prose = text.decodingEntities.split(whereSeparator: \.isWhitespace).filter {
            !$0.hasPrefix("http://") && !$0.hasPrefix("https://")
        }
        return FoldedText(prose.joined(separator: " ")).text.split(separator: " ")
    }

    /// Each word with the one before it. Unrelated texts share many words, but few pairs.
    private static func pairs(in words: [Substring]) -> Set<[Substring]> {
        Set(zip([""] + words, words).map { [$0, $1] })
    }

    /// It is a share of the shorter, so that a teaser resembles the whole text.
    private static func overlap(_ first: Set<[Substring]>, _ second: Set<[Substring]>) -> Double {
        Double(first.intersection(second).count) / Double(max(1, min(first.count, second.count)))
    }
}
