import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// The user's two lists of movies: the watchlist, and what they have seen.
@MainActor
package final class MovieStore {
    /// This is empty until `startObserving` has read the lists.
    @Published private(set) var marks: MovieMarks = MovieMarks()

    let watchlist: ShelfStore<MovieEntry>
    let seen: ShelfStore<MovieEntry>

    private let library: Library
    private let edits: EditQueue
    private let worker: any Worker
    private var lastMade: MovieMarks = MovieMarks()
    private var lastRead: (marks: MovieMarks, changeCount: Int)?
    @Published private var changeCount: Int = 0

    init(library: Library, edits: EditQueue, worker: any Worker) {
        self.library = library
        self.edits = edits
        self.worker = worker
        watchlist = ShelfStore(Shelf("watchlist"), library: library, edits: edits)
        seen = ShelfStore(Shelf("seen"), library: library, edits: edits)

        library.changes.scan(0) { count, _ in count + 1 }.assign(to: &$changeCount)
        watchlist.$items.combineLatest(seen.$items)
            .map { [unowned self] in makeMarks(watchlist: $0 ?? [], seen: $1 ?? []) }
            .switchToLatest()
            .removeDuplicates()
            .assign(to: &$marks)
    }

    var changes: AnyPublisher<Void, Never> { library.changes }

    func startObserving() {
        watchlist.startObserving()
        seen.startObserving()
    }

    /// A filter reads at each keystroke, so the library is asked only if it has changed.
    package func read() -> Library.Call<MovieMarks> {
        Deferred { [self] () -> Library.Call<MovieMarks> in
            if let lastRead, lastRead.changeCount == changeCount {
                return Just(lastRead.marks).setFailureType(to: LibraryError.self)
            }
            return watchlist.read().zip(seen.read())
                .flatMap { [self] in makeMarks(watchlist: $0, seen: $1) }
                .handleEvents(receiveOutput: { [self, changeCount] in lastRead = ($0, changeCount) })
        }
        .eraseToAnyPublisher()
    }

    /// Reads one list as a filter leaves it.
    func read(_ list: OwnList, matching filter: MovieFilter) -> Library.Call<MovieSelection> {
        read().flatMap { [worker] marks in worker.value { MovieSelection(from: list, in: marks, by: filter) } }
    }

    private func makeMarks(watchlist: [MovieEntry], seen: [MovieEntry]) -> AnyPublisher<MovieMarks, Never> {
        guard !lastMade.holds(watchlist: watchlist, seen: seen) else { return Just(lastMade).eraseToAnyPublisher() }
        return worker.value { [lastMade] in lastMade.updated(watchlist: watchlist, seen: seen) }
            .handleEvents(receiveOutput: { [weak self] in self?.lastMade = $0 })
    }

    private func store(of list: OwnList) -> ShelfStore<MovieEntry> { list == .seen ? seen : watchlist }

    // MARK: Changes

    func toggleWatchlist(_ movie: Movie) {
        var entry = entry(for: movie, on: .watchlist)
        entry.viewing = nil
        if watchlist.contains(entry) {
            watchlist.setKept(false, entry, summary: "Took \(movie.title) off the watchlist")
        } else {
            watchlist.setKept(true, entry, summary: "Added \(movie.title) to the watchlist")
        }
    }

    /// A movie that has just been seen leaves the watchlist. A series stays, for its episodes to come.
    func setViewing(_ viewing: MovieEntry.Viewing?, of movie: Movie) {
        var entry = entry(for: movie, on: .seen)
        let wanted = marks.entry(for: movie, on: .watchlist)
        let isFirst = entry.viewing == nil
        entry.viewing = viewing
        guard let viewing else { return seen.setKept(false, entry, summary: "Took \(movie.title) off the seen list") }

        let summary = "Marked \(movie.title) as seen" + (viewing.rating.map { ", \($0)/10" } ?? "")
        guard let wanted, isFirst, movie.kind == .movie else { return seen.setKept(true, entry, summary: summary) }
        let move = library.setKept(true, entry, on: seen.shelf).flatMap { [library, watchlist] first in
            library.setKept(false, wanted, on: watchlist.shelf).map { Undo(joining: [first, $0]) }
        }
        edits.perform(move, summary: summary + ", and took it off the watchlist")
    }

    /// Says which of a provider's movies an imported row is, or that it is none of them.
    func setMatch(_ found: Movie?, of entry: MovieEntry) {
        let writes = [watchlist, seen].map { store in
            library.update([entry.id], on: store.shelf) { $0.setMatch(found, as: found == nil ? .declined : .sure) }
        }
        let summary = found == nil ? "Left \(entry.movie.title) unmatched" : "Matched \(entry.movie.title)"
        edits.perform(Publishers.MergeMany(writes).collect().map(Undo.init(joining:)), summary: summary)
    }

    package func add(_ file: MovieFile, to list: OwnList) -> Library.Call<MovieImport> {
        library.merge(into: store(of: list).shelf, planning: { MovieImport(file, into: $0) }, keeping: \.changes)
    }

    /// Writes what was learnt of some entries, unless the user has matched or removed them in the meantime.
    func record(_ lookups: [(old: MovieEntry, new: MovieEntry)], on list: OwnList) -> Library.Call<Undo> {
        library.update(lookups.map(\.old.id), on: store(of: list).shelf) { entry in
            let lookup = lookups.first { $0.old.movie == entry.movie && $0.old.match == entry.match }
            guard var new = lookup?.new else { return }
            new.viewing = entry.viewing
            entry = new
        }
    }

    /// The entry that a list has for a movie, or else the one that it would be given.
    private func entry(for movie: Movie, on list: OwnList) -> MovieEntry {
        marks.entry(for: movie, on: list) ?? marks.entry(for: movie) ?? MovieEntry(movie)
    }
}
