import Library
import Reactive

/// The user's watches, and how much of each is unread.
final class WatchStore: ShelfStore<Watch> {
    /// The watches in the order that they were made.
    @Published private(set) var all: [Watch] = []
    @Published private(set) var unreadCounts: [Watch: Int] = [:]

    init(library: Library, edits: EditQueue, scheduler: any Scheduler) {
        super.init(Shelf("watches"), library: library, edits: edits)

        let watches = oldestFirst.removeDuplicates()
        watches.assign(to: &$all)
        watches.map { watches in library.observe(scheduler: scheduler) { Self.countUnread(of: watches, in: $0) } }
            .switchToLatest()
            .removeDuplicates()
            .assign(to: &$unreadCounts)
    }

    func setWatching(_ isWatching: Bool, _ watch: Watch) {
        guard isWatching != contains(watch) else { return }
        setKept(
            isWatching, watch, summary: "\(isWatching ? "Watching" : "Stopped watching") “\(watch.title)”")
    }

    private static func countUnread(of watches: [Watch], in library: Library) -> Library.Call<[Watch: Int]> {
        let counts = watches.map { watch in
            library.count(matching: ArticleFilter(watch.scope)).map { (watch, $0.unread) }
        }
        return Publishers.MergeMany(counts).collect().map { Dictionary($0) { first, _ in first } }
    }
}
