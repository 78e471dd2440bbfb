import Glibc

/// How many of some articles have each term.
struct TermFrequencies {
    /// Among a handful of articles, the words of their one event would pass for common.
    private static let fewestArticles: Int = 100

    private var articleCount: Int = 0
    private var counts: [UInt32: Int32] = [:]

    mutating func addArticle(with terms: [TermVector.Term]) {
        articleCount += 1
        for term in terms { counts[term.id, default: 0] += 1 }
    }

    /// The inverse document frequency, which is above zero even for a term that every article has.
    func rarity(of term: UInt32) -> Double {
        log(Double(max(articleCount, Self.fewestArticles) + 1) / (Double(min(count(of: term), articleCount)) + 0.5))
    }

    /// Whether the term is in no more than 50 articles, or a twentieth of them.
    func isRare(_ term: UInt32) -> Bool {
        count(of: term) <= max(50, articleCount / 20)
    }

    func count(of term: UInt32) -> Int {
        Int(counts[term] ?? 0)
    }
}
