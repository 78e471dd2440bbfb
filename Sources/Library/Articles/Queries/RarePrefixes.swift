import Search

/// The latest prefixes that a sieve gave up on. Each letter that is typed after one makes it rarer still, so there is no
/// use in sifting again. A mistake here can cost time, but never a row.
struct RarePrefixes {
    private static let capacity: Int = 8

    private var needles: [String] = []

    func contains(_ term: Condition) -> Bool {
        guard case .term(.words(let words), isNegated: false) = term else { return false }
        return needles.contains(where: words.needle.hasPrefix)
    }

    mutating func insert(_ term: Condition) {
        guard case .term(.words(let words), isNegated: false) = term, term.hasLongPrefix, !contains(term) else {
            return
        }
        needles = needles.suffix(Self.capacity - 1) + [words.needle]
    }
}
