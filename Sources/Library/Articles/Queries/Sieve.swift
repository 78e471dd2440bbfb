import Search

/// Finds a window of articles by reading the texts of candidates, where the index would be slower.
///
/// FTS5 gathers every article with a long prefix before it yields the first, and has to walk past all that are not on a
/// shortlist. Both are slow for a common word, but that is soon found among the candidates.
struct Sieve {
    typealias Read = (ArticleScan, _ limit: Int) throws -> [Int64]

    /// Up to this many articles, reading every text is quicker than asking the index about a common word.
    private static let fewTexts: Int = 200
    /// The index is the quicker for words that fewer than one text in this many has.
    private static let rarity: Int = 3
    /// How many texts are read before the words can count as rare, and how many may fail in a row.
    private static let patience: Int = 16

    let text: Condition
    let scan: ArticleScan
    let read: Read

    private var database: Connection { scan.database }

    /// This returns nil if the words prove rare, and so quick to ask the index for.
    func positions(limit: Int) throws -> [Int64]? {
        guard limit <= Self.fewTexts else { return nil }
        if scan.shortlist != nil, let found = try sift(candidatesWith: .always, limit: limit) { return found }

        // The index finds the rare words, and the common ones are read.
        let rough = try text.rough(cutting: IndexSizes(database: database).isCommon)
        guard scan.shortlist == nil || rough != .always else { return nil }
        return try sift(candidatesWith: rough, limit: limit)
    }

    private func sift(candidatesWith rough: Condition, limit: Int) throws -> [Int64]? {
        guard rough != text else { return nil }
        var candidates = scan
        candidates.text = rough == .always ? nil : rough
        let isShort = scan.shortlist.map { $0.positions.count <= Self.fewTexts } ?? false
        let patience = isShort ? Self.fewTexts : Self.patience

        var (found, tried, lastFound): ([Int64], Int, Int) = ([], 0, 0)
        // The first few candidates usually settle it either way.
        for count in sequence(first: limit + patience, next: { 3 * $0 }) {
            let positions = try read(candidates, count)
            for position in positions.dropFirst(tried) where found.count < limit {
                tried += 1
                if let terms = try ArticleTerms(at: position, in: database), text.holds(where: terms.has) {
                    found.append(position)
                    lastFound = tried
                }
                // Only what is left to read counts against the index, so the sieve seldom gives up near its end.
                let textsLeft = (limit - found.count) * tried / (found.count + 1)
                if tried - lastFound > patience || tried > patience && textsLeft > Self.rarity * limit { return nil }
            }
            if found.count == limit || positions.count < count { break }
        }
        return found
    }
}
