import Search

/// The latest prefixes that a sieve gave up on. Each letter that is typed after one makes it rarer still, so there is no
/// use in sifting again. A mistake here can cost time, but never a row.
struct RarePrefixes {
    private static let capacity: Int = 8

    private var needles: [String] = []

    func contains(_ term: Condition) -> Bool {
        Self.prefix(of: term).map { needles.contains(where: $0.hasPrefix) } ?? false
    }

    mutating func insert(_ term: Condition) {
        guard let prefix = Self.prefix(of: term), !contains(term) else { return }
        needles = needles.suffix(Self.capacity - 1) + [prefix]
    }

    /// A phrase does not count, because a rare one may end in a common prefix.
    private static func prefix(of term: Condition) -> String? {
        guard case .term(.words(let words), isNegated: false) = term, term.hasLongPrefix else { return nil }
        return words.words.count == 1 ? words.needle : nil
    }
}
