import Feeds
import Library
import Providers
import Search

/// What a filter leaves of one of the user's lists, which may hold thousands.
struct MovieSelection: Sendable {
    private var entries: [MovieEntry] = []
    /// The indices of the entries that pass, in the filter's order.
    private var places: [Int] = []
    /// How many were left out because what the filter asks is not known of them.
    private var undecidedCount: Int = 0
    private var waitingCount: Int = 0
    private var doubtfulCount: Int = 0

    /// Where the rows that were last cut out stand in the whole.
    private(set) var positions: [Movie.ID: Int] = [:]

    init() {}

    /// The seen list is filtered and sorted by the user's own ratings.
    init(from list: OwnList, in marks: MovieMarks, by filter: MovieFilter) {
        let entries = marks.entries(on: list)
        func judged(_ place: Int) -> Movie {
            var movie = entries[place].movie
            if list == .seen { movie.rating = entries[place].viewing?.rating.map(Double.init) }
            return movie
        }

        let search = SearchText(filter.words)
        var passing = Array(entries.indices)
        if !search.isEmpty { passing.removeAll { !search.matches(entries[$0].movie.searchableText) } }
        if filter.needsMarks {
            passing.removeAll { !marks.admits(entries[$0].movie, to: filter) }
        }
        if filter.needsFacts || filter.years != nil || filter.kind != nil {
            let byVerdict = Dictionary(grouping: passing) { filter.verdict(on: judged($0)) }
            (passing, undecidedCount) = (byVerdict[true] ?? [], byVerdict[nil]?.count ?? 0)
        }
        self.entries = entries
        places = filter.sorted(passing, by: judged)
        waitingCount = entries.indices.count { entries[$0].match == .waiting }
        doubtfulCount = filter.isDoubtful == nil ? entries.indices.count { entries[$0].match == .doubtful } : 0
    }

    var count: Int { places.count }

    var caveats: [String] {
        let doubts = doubtfulCount.counting("doubtful match", "doubtful matches")
        return [
            undecidedCount > 0 ? "\(undecidedCount.grouped) left out, for lack of what the filter asks about." : nil,
            waitingCount > 0 ? "\(waitingCount.grouped) still to be matched, as the network allows." : nil,
            doubtfulCount > 0 ? "\(doubts). Search for is:doubtful." : nil,
        ].compactMap(\.self)
    }

    mutating func cutWindow(_ span: RowSpan) -> RowWindow<Movie> {
        let wanted =
            switch span.anchor {
            case .start: 0
            case .end: count
            case .around(let position): Int(position) - span.count / 2
            }
        let window = places.dropFirst(max(0, min(wanted, count - span.count))).prefix(span.count)
        positions = Dictionary(zip(window.map { entries[$0].id }, window.indices)) { first, _ in first }
        return RowWindow(
            rows: window.map { entries[$0].movie }, hasEarlier: window.startIndex > 0, hasLater: window.endIndex < count
        )
    }
}
