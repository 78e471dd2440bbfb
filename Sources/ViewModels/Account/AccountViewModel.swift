import Feeds
import Library
import Reactive

/// The state of the account, and what can be done about it.
@MainActor
package final class AccountViewModel: ObservableObject {
    @Published package private(set) var state: AccountState
    /// Removing the account forgets its password, which undo cannot bring back.
    @Published package var isAskingToRemove: Bool = false

    private let store: AccountStore
    private let subscriptions: SubscriptionStore
    private let edits: EditQueue
    private let notices: NoticeStore

    init(
        _ state: AccountState, store: AccountStore, subscriptions: SubscriptionStore, edits: EditQueue,
        notices: NoticeStore
    ) {
        self.state = state
        self.store = store
        self.subscriptions = subscriptions
        self.edits = edits
        self.notices = notices
        store.$state.dropFirst().compactMap { $0 }.assign(to: &$state)
    }

    /// The latest notes, less those that only repeat why a feed is local.
    package var notes: [String] {
        store.notes.filter { note in !state.localFeeds.contains { note.hasSuffix($0.reason) } }
    }

    package func sync() {
        store.sync(.everything).runToEnd { _ in }
    }

    package func settleHeldRemovals(removing: Bool) {
        let settled = store.settleHeldRemovals(removing: removing).map { [self] held in
            notices.post("\(removing ? "Removing" : "Keeping") \(held.count.counting("feed")), here and on the server")
            sync()
        }
        edits.run(settled)
    }

    package func removeAccount() {
        let removed = store.remove().map { [self] _ in
            notices.post("Removed the account. Its feeds are fetched from here now.")
            subscriptions.refreshAll().runToEnd { _ in }
        }
        edits.run(removed)
    }
}
