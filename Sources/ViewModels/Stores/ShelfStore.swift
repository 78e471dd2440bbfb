import Library
import Reactive

/// The things of one kind that the user has kept, such as the watchlist's movies.
@MainActor
package final class ShelfStore<Item: Codable & Sendable & Identifiable>: ObservableObject where Item.ID == String {
    /// Newest first; nil until they have been read.
    @Published package private(set) var items: [Item]?

    private let shelf: Shelf<Item>
    private let library: Library
    private let edits: EditQueue

    init(_ shelf: Shelf<Item>, library: Library, edits: EditQueue) {
        self.shelf = shelf
        self.library = library
        self.edits = edits
        library.changes.prepend(())
            .map { library.items(on: shelf).map(Optional.some).catch { _ in Empty<[Item]?, Never>() } }
            .switchToLatest()
            .assign(to: &$items)
    }

    package func contains(_ item: Item) -> Bool {
        items?.contains { $0.id == item.id } == true
    }

    /// The summaries are what the status line says for keeping and for dropping it.
    func toggle(_ item: Item, kept: String, dropped: String) {
        let isKept = !contains(item)
        edits.perform(library.setKept(isKept, item, on: shelf), summary: isKept ? kept : dropped)
    }
}
