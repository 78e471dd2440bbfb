import Feeds
import Library
import Providers
import Reactive

/// The user's watches, and how much of each is unread.
@MainActor
package final class WatchStore: ObservableObject {
    /// In the order that they were made.
    @Published package private(set) var all: [Watch] = []
    @Published package private(set) var unreadCounts: [Watch: Int] = [:]

    let shelf: ShelfStore<Watch>

    init(library: Library, edits: EditQueue, scheduler: any Scheduler) {
        shelf = ShelfStore(Shelf("watches"), library: library, edits: edits)
        shelf.$items.map { Array(($0 ?? []).reversed()) }.removeDuplicates().assign(to: &$all)
        $all.map { watches in library.observe(scheduler: scheduler) { Self.unreadCounts(of: watches, in: $0) } }
            .switchToLatest()
            .removeDuplicates()
            .assign(to: &$unreadCounts)
    }

    private static func unreadCounts(of watches: [Watch], in library: Library) -> Library.Call<[Watch: Int]> {
        let counts = watches.map { watch in
            library.count(matching: ArticleFilter(watch.scope)).map { (watch, $0.unread) }
        }
        return Publishers.MergeMany(counts).collect().map { Dictionary($0) { first, _ in first } }
    }
}

extension ListViewModel where Source == NewsList {
    /// The watch that is shown, or the one that the current search would make.
    package var watch: Watch? {
        if case .watch(let watch) = choice { return watch }
        return source.offersWatches && !search.isEmpty ? Watch(text: search.text) : nil
    }

    /// Keeps the search as a picker choice and turns to it, or drops the watch that is shown.
    package func toggleWatch() {
        guard let watch else { return }
        let shelf = source.services.watches.shelf
        let isShown = choice == .watch(watch)
        if isShown == shelf.contains(watch) {
            shelf.toggle(watch, kept: "Watching “\(watch.text)”", dropped: "Stopped watching “\(watch.text)”")
        }
        query = ""
        choice = isShown ? source.choices[0] : .watch(shelf.items?.first { $0.id == watch.id } ?? watch)
    }
}
