/// The reports that have each term, by which those like a given one are found without visiting the rest.
struct TermIndex {
    private struct Posting {
        var report: Int32
        var weight: Float
        var isHabit: Bool
    }

    /// A term is looked for in no more reports than this, which bounds the cost of a flood of like headlines.
    private static let scanLimit: Int = 2_500

    private let frequencies: TermFrequencies
    private var postings: [UInt32: [Posting]] = [:]
    private var overlaps: [Overlap]
    /// The last search to have met each report, which saves clearing `overlaps` between two.
    private var searches: [Int32]
    private var search: Int32 = 0

    init(reportCount: Int, frequencies: TermFrequencies) {
        self.frequencies = frequencies
        overlaps = Array(repeating: Overlap(), count: reportCount)
        searches = Array(repeating: 0, count: reportCount)
    }

    /// Reports are added roughly in order of date, so that the limit leaves out the furthest.
    mutating func add(_ vector: TermVector, of report: Int) {
        for term in vector.terms where frequencies.count(of: term.id) > 1 {
            let posting = Posting(report: Int32(report), weight: term.weight, isHabit: term.isHabit)
            postings[term.id, default: []].append(posting)
        }
    }

    /// Finds the reports that share enough telling terms with a vector, among those from `first` on.
    mutating func reports(like vector: TermVector, from first: Int) -> [(report: Int, similarity: Float)] {
        search += 1
        var met: [Int] = []
        for term in vector.terms {
            let isRare = frequencies.isRare(term.id)
            for posting in postings[term.id, default: []].suffix(Self.scanLimit) where posting.report >= first {
                let report = Int(posting.report)
                if searches[report] != search {
                    (searches[report], overlaps[report]) = (search, Overlap())
                    met.append(report)
                }
                overlaps[report].add(term, posting.weight, isTelling: isRare && !(term.isHabit && posting.isHabit))
            }
        }
        return met.filter { overlaps[$0].similarity > 0 }.map { ($0, overlaps[$0].similarity) }
    }
}
