import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// The user's two lists, in which a movie is found whichever provider lists it.
package struct MovieMarks: Equatable, Sendable {
    private struct Index: Sendable {
        /// The entries, newest first. The seen list goes by the day of viewing.
        let entries: [MovieEntry]
        /// The same as they were read, which is quick to compare with a reading that has not changed.
        let read: [MovieEntry]
        private var places: [String: Int] = [:]
        /// A row that has not been looked up yet can be known only by its title and year.
        private var placesOfWaiting: [String: Int] = [:]

        init(_ read: [MovieEntry] = []) {
            self.read = read
            entries = read.first?.viewing == nil ? read : read.sorted(on: \.recency)
            for (place, entry) in entries.enumerated() {
                let ids = entry.sureIDs
                for id in ids where places[id] == nil { places[id] = place }
                places[entry.id] = place
                if entry.match == .waiting { placesOfWaiting[ids.isEmpty ? entry.id : entry.movie.titleKey] = place }
            }
        }

        func entry(withID id: String) -> MovieEntry? {
            places[id].flatMap { entries[$0].id == id ? entries[$0] : nil }
        }

        func entry(for movie: Movie, ids: [String]) -> MovieEntry? {
            if let place = ids.lazy.compactMap({ places[$0] }).first { return entries[place] }
            guard !placesOfWaiting.isEmpty, let place = placesOfWaiting[movie.titleKey] else { return nil }
            return entries[place].isKnown(toDifferFrom: movie) ? nil : entries[place]
        }
    }

    private var watchlist: Index = Index()
    private var seen: Index = Index()

    package static func == (one: MovieMarks, other: MovieMarks) -> Bool {
        one.holds(watchlist: other.watchlist.read, seen: other.seen.read)
    }

    func holds(watchlist: [MovieEntry], seen: [MovieEntry]) -> Bool {
        self.watchlist.read == watchlist && self.seen.read == seen
    }

    func updated(watchlist: [MovieEntry], seen: [MovieEntry]) -> MovieMarks {
        var marks = self
        if self.watchlist.read != watchlist { marks.watchlist = Index(watchlist) }
        if self.seen.read != seen { marks.seen = Index(seen) }
        return marks
    }

    // MARK: One movie

    package func isOnWatchlist(_ movie: Movie) -> Bool { entry(for: movie, on: .watchlist) != nil }

    package func viewing(of movie: Movie) -> MovieEntry.Viewing? { entry(for: movie, on: .seen)?.viewing }

    /// The entry that a row of either list stands for, as opposed to one that is the same movie under another id.
    package func ownEntry(of movie: Movie) -> MovieEntry? {
        watchlist.entry(withID: movie.id) ?? seen.entry(withID: movie.id)
    }

    /// The ids of a doubtful match do not make it the same as a movie on the other list.
    package func entry(for movie: Movie, on list: OwnList) -> MovieEntry? {
        index(of: list).entry(for: movie, ids: [movie.id] + (ownEntry(of: movie)?.sureIDs ?? movie.providerIDs))
    }

    /// The movie's entry on either list.
    package func entry(for movie: Movie) -> MovieEntry? {
        ownEntry(of: movie) ?? entry(for: movie, on: .watchlist) ?? entry(for: movie, on: .seen)
    }

    /// Whether a movie meets the parts of a filter that only these lists can answer.
    func admits(_ movie: Movie, to filter: MovieFilter) -> Bool {
        if let isSeen = filter.isSeen, isSeen != (viewing(of: movie) != nil) { return false }
        return filter.isDoubtful.map { $0 == (entry(for: movie)?.match == .doubtful) } ?? true
    }

    // MARK: Whole lists

    var isEmpty: Bool { watchlist.entries.isEmpty && seen.entries.isEmpty }

    func entries(on list: OwnList) -> [MovieEntry] { index(of: list).entries }

    private func index(of list: OwnList) -> Index { list == .seen ? seen : watchlist }
}
