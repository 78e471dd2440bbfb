import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// The user's two lists, in which a movie is found whichever provider lists it.
package struct MovieMarks: Equatable, Sendable {
    /// What a filter leaves of one list.
    struct Selection: Sendable {
        var movies: [Movie] = []
        /// How many were left out because what the filter asks is not known of them.
        var undecidedCount: Int = 0
        var waitingCount: Int = 0
        var doubtfulCount: Int = 0

        var caveats: [String] {
            let counts = [
                (undecidedCount, "\(undecidedCount.grouped) left out, for lack of what the filter asks about."),
                (waitingCount, "\(waitingCount.grouped) still to be matched, as the network allows."),
                (
                    doubtfulCount,
                    "\(doubtfulCount.counting("doubtful match", "doubtful matches")). Search for is:doubtful."
                ),
            ]
            return counts.filter { $0.0 > 0 }.map(\.1)
        }
    }

    private struct Index: Sendable {
        let entries: [MovieEntry]
        private var places: [String: Int] = [:]
        /// A row that has not been looked up yet can be known only by its title and year.
        private var placesOfWaiting: [String: Int] = [:]

        init(_ entries: [MovieEntry] = []) {
            self.entries = entries
            for (place, entry) in entries.enumerated() {
                for id in entry.sureIDs where places[id] == nil { places[id] = place }
                places[entry.id] = place
                if entry.match == .waiting { placesOfWaiting[entry.movie.titleKey] = place }
            }
        }

        func entry(for movie: Movie, ids: [String]) -> MovieEntry? {
            if let place = ids.lazy.compactMap({ places[$0] }).first { return entries[place] }
            return placesOfWaiting.isEmpty ? nil : placesOfWaiting[movie.titleKey].map { entries[$0] }
        }
    }

    private var watchlist: Index = Index()
    private var seen: Index = Index()

    package static func == (one: MovieMarks, other: MovieMarks) -> Bool {
        one.holds(watchlist: other.watchlist.entries, seen: other.seen.entries)
    }

    func holds(watchlist: [MovieEntry], seen: [MovieEntry]) -> Bool {
        self.watchlist.entries == watchlist && self.seen.entries == seen
    }

    func updated(watchlist: [MovieEntry], seen: [MovieEntry]) -> MovieMarks {
        var marks = self
        if self.watchlist.entries != watchlist { marks.watchlist = Index(watchlist) }
        if self.seen.entries != seen { marks.seen = Index(seen) }
        return marks
    }

    // MARK: One movie

    package func isOnWatchlist(_ movie: Movie) -> Bool { entry(for: movie, on: .watchlist) != nil }

    package func viewing(of movie: Movie) -> MovieEntry.Viewing? { entry(for: movie, on: .seen)?.viewing }

    /// The ids of a doubtful match do not make it the same as a movie on the other list.
    package func entry(for movie: Movie, on list: OwnList) -> MovieEntry? {
        let own = [watchlist, seen].lazy.compactMap { $0.entry(for: movie, ids: [movie.id]) }.first
        let ids = own?.id == movie.id ? own?.sureIDs : nil
        return index(of: list).entry(for: movie, ids: [movie.id] + (ids ?? movie.providerIDs))
    }

    /// The movie's entry on either list. One that has its very id comes first.
    package func entry(for movie: Movie) -> MovieEntry? {
        let entries = [entry(for: movie, on: .watchlist), entry(for: movie, on: .seen)].compactMap(\.self)
        return entries.first { $0.id == movie.id } ?? entries.first
    }

    /// Whether a movie meets the parts of a filter that only these lists can answer.
    func admit(_ movie: Movie, to filter: MovieFilter) -> Bool {
        if let isSeen = filter.isSeen, isSeen != (viewing(of: movie) != nil) { return false }
        return filter.isDoubtful.map { $0 == (entry(for: movie)?.match == .doubtful) } ?? true
    }

    // MARK: Whole lists

    var isEmpty: Bool { watchlist.entries.isEmpty && seen.entries.isEmpty }

    /// The entries in the order in which they were added, newest first.
    func entries(on list: OwnList) -> [MovieEntry] { index(of: list).entries }

    /// The seen list is in the order of viewing, and is filtered and sorted by the user's own ratings.
    func selection(from list: OwnList, by filter: MovieFilter) -> Selection {
        let entries = entries(on: list).sorted(on: { -($0.viewing?.day ?? .distantPast).timeIntervalSince1970 })
        let judged = entries.filter { admit($0.movie, to: filter) }.map { entry in
            var movie = entry.movie
            if list == .seen { movie.rating = entry.viewing?.rating.map(Double.init) }
            return movie
        }
        let stored = Dictionary(entries.map { ($0.id, $0.movie) }) { first, _ in first }
        return Selection(
            movies: filter.apply(to: judged).compactMap { stored[$0.id] },
            undecidedCount: filter.undecided(among: judged).count, waitingCount: entries.count { $0.match == .waiting },
            doubtfulCount: filter.isDoubtful == nil ? entries.count { $0.match == .doubtful } : 0)
    }

    private func index(of list: OwnList) -> Index { list == .seen ? seen : watchlist }
}
