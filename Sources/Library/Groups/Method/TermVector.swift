import Feeds
import FoundationEssentials
import Glibc
import Search

/// An article's keywords with their weights, scaled to length 1 and sorted by id. Its bytes are part of the stored
/// format.
struct TermVector: Sendable {
    struct Term: Sendable {
        /// A hash of the keyword.
        let id: UInt32
        /// The weight, in parts of `fullLevel`.
        fileprivate(set) var level: UInt16
        /// Whether the article's outlet uses the word all the time.
        var isHabit: Bool = false
    }

    static let fullLevel: Float = 32_767
    private static let termSize: Int = 6

    var terms: [Term] = []

    /// The keywords before they are weighed. Each counts once for the title and once for the summary.
    init(title: String, summary: String?) {
        let ids = (Keywords.of(title) + Keywords.of(summary ?? "")).map { keyword in
            let hash = StableHash(keyword.utf8).value
            return UInt32(truncatingIfNeeded: hash ^ hash >> 32)
        }
        terms.reserveCapacity(ids.count)
        for id in ids.sorted() {
            if terms.last?.id == id { terms[terms.count - 1].level += 1 } else { terms.append(Term(id: id, level: 1)) }
        }
    }

    /// Turns the counts into weights, of which a rare word has the most.
    mutating func weigh(by frequencies: TermFrequencies) {
        let weights = terms.map { Double($0.level) * pow(frequencies.rarity(of: $0.id), 0.75) }
        let length = max(weights.reduce(0) { $0 + $1 * $1 }.squareRoot(), .leastNormalMagnitude)
        for index in terms.indices {
            terms[index].level = UInt16((weights[index] / length * Double(Self.fullLevel)).rounded())
        }
    }

    /// Visits the terms that the two have in common.
    func forEachTerm(sharedWith other: TermVector, _ visit: (Term, Term) -> Void) {
        var index = 0
        for term in terms {
            while index < other.terms.count, other.terms[index].id < term.id { index += 1 }
            if index < other.terms.count, other.terms[index].id == term.id { visit(term, other.terms[index]) }
        }
    }

    /// The terms that another vector has too, with their weights here.
    func part(sharedWith other: TermVector) -> TermVector {
        var part = self
        part.terms = []
        forEachTerm(sharedWith: other) { own, _ in part.terms.append(own) }
        return part
    }

    /// The cosine of the two, or zero unless they share enough telling terms.
    func similarity(to other: TermVector, by frequencies: TermFrequencies) -> Float {
        var overlap = Overlap()
        forEachTerm(sharedWith: other) { own, theirs in
            overlap.add(
                own.level, theirs.level, isTelling: !(own.isHabit && theirs.isHabit) && frequencies.isRare(own.id))
        }
        return overlap.similarity
    }

    // MARK: Storing

    /// Each term is its id and then its level, with the high byte first. The level's lowest bit marks a habit.
    var data: Data {
        let bytes = terms.flatMap { term in
            let packed = UInt64(term.id) << 16 | UInt64(term.level) << 1 | (term.isHabit ? 1 : 0)
            return (0..<Self.termSize).reversed().map { UInt8(truncatingIfNeeded: packed >> (8 * $0)) }
        }
        return Data(bytes)
    }

    init(data: Data) {
        let bytes = [UInt8](data)
        terms = (0..<bytes.count / Self.termSize).map { index in
            let packed = bytes[(index * Self.termSize)...].prefix(Self.termSize).reduce(0) { $0 << 8 | UInt64($1) }
            let low = UInt16(truncatingIfNeeded: packed)
            return Term(id: UInt32(truncatingIfNeeded: packed >> 16), level: low >> 1, isHabit: low & 1 == 1)
        }
    }
}
