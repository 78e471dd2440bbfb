/// The reports that have each term, by which those like a given one are found without visiting the rest.
struct TermIndex {
    private struct Posting {
        var report: Int32
        var level: UInt16
        var isHabit: Bool
    }

    /// A term is looked for in no more reports than this, which bounds the cost of a flood of like headlines.
    private static let scanLimit: Int = 2_500

    private let frequencies: TermFrequencies
    private var postings: [UInt32: [Posting]] = [:]

    init(frequencies: TermFrequencies) {
        self.frequencies = frequencies
    }

    /// Reports are added roughly in order of date, so that the limit leaves out the furthest.
    mutating func add(_ vector: TermVector, of report: Int) {
        for term in vector.terms where frequencies.count(of: term.id) > 1 {
            let posting = Posting(report: Int32(report), level: term.level, isHabit: term.isHabit)
            if postings[term.id] == nil { postings[term.id] = makeList(for: term.id) }
            postings[term.id]?.append(posting)
        }
    }

    /// The list has room for all that it can get, which is less than it would take by doubling.
    private func makeList(for term: UInt32) -> [Posting] {
        var list: [Posting] = []
        list.reserveCapacity(frequencies.count(of: term))
        return list
    }

    /// Finds the reports of a range that share enough telling terms with a vector.
    func reports(like vector: TermVector, in range: Range<Int>) -> [(report: Int, similarity: Float)] {
        var storage = Array(repeating: Overlap(), count: range.count)
        // Nearly all of grouping's time goes here, and a span is not checked for sharing at each write.
        var overlaps = storage.mutableSpan
        for term in vector.terms {
            let isRare = frequencies.isRare(term.id)
            for posting in postings[term.id, default: []].suffix(Self.scanLimit) where range ~= Int(posting.report) {
                let isTelling = isRare && !(term.isHabit && posting.isHabit)
                overlaps[Int(posting.report) - range.lowerBound].add(term.level, posting.level, isTelling: isTelling)
            }
        }
        var found: [(report: Int, similarity: Float)] = []
        for index in overlaps.indices where overlaps[index].similarity > 0 {
            found.append((range.lowerBound + index, overlaps[index].similarity))
        }
        return found
    }
}
