import Library
import Reactive

/// The things of one kind that the user has kept, such as the watchlist's movies.
@MainActor
package class ShelfStore<Item: Codable & Sendable & Identifiable> where Item.ID == String {
    /// The items, newest first. This is nil until `startObserving` has read them.
    @Published private(set) var items: [Item]?

    let shelf: Shelf<Item>
    let library: Library
    let edits: EditQueue
    private var lastRead: ShelfContents<Item> = ShelfContents()
    private var isObserving: Bool = false
    /// The changes that are waiting to be written, oldest first. The item is nil if it is being taken off.
    private var unwritten: [(id: String, item: Item?)] = []

    init(_ shelf: Shelf<Item>, library: Library, edits: EditQueue) {
        self.shelf = shelf
        self.library = library
        self.edits = edits
    }

    /// Fires when the items may have changed.
    final var changes: AnyPublisher<Void, Never> { library.changes }

    final var ids: AnyPublisher<Set<String>, Never> {
        $items.map { Set($0?.map(\.id) ?? []) }.removeDuplicates()
    }

    /// Emits nothing until the items have been read.
    final var oldestFirst: AnyPublisher<[Item], Never> {
        $items.compactMap { $0?.reversed() }
    }

    /// Reads the items once, newest first.
    final func read() -> Library.Call<[Item]> {
        Deferred { [weak self, library, shelf] in library.contents(of: shelf, since: self?.lastRead ?? ShelfContents())
        }
        .handleEvents(receiveOutput: { [weak self] in self?.lastRead = $0 })
        .map(\.items)
    }

    /// Keeps `items` current from now on. It waits to be asked, so that a command never opens the library in vain.
    final func startObserving() {
        guard !isObserving else { return }
        isObserving = true
        changes.prepend(())
            .map { [items = read()] in items.map(Optional.some).catch { _ in Empty<[Item]?, Never>() } }
            .switchToLatest()
            .assign(to: &$items)
    }

    /// A change counts from when it is asked for, so that a second toggle takes back a first that is still waiting.
    final func item(withID id: String) -> Item? {
        if let change = unwritten.last(where: { $0.id == id }) { return change.item }
        return items?.first { $0.id == id }
    }

    final func contains(_ item: Item) -> Bool {
        self.item(withID: item.id) != nil
    }

    /// The summary is what the status line says once the change has been written.
    final func setKept(_ isKept: Bool, _ item: Item, summary: String) {
        unwritten.append((id: item.id, item: isKept ? item : nil))
        let write = library.setKept(isKept, item, on: shelf)
            .handleEvents(receiveCompletion: { [weak self] _ in self?.unwritten.removeFirst() })
        edits.perform(write, summary: summary)
    }
}
