import Feeds
import Library
import Reactive

/// The feeds in the library: which are followed, what is unread, and which are failing.
@MainActor
package final class SubscriptionStore: ObservableObject {
    /// Known at start-up, well before `feeds` is, because it decides what the first screen opens on.
    @Published package private(set) var hasAny: Bool = false
    @Published package private(set) var unreadCount: Int = 0
    /// Followed feeds, and the catalogue's for the user's country, whose last refresh failed.
    @Published package private(set) var failing: [StoredFeed] = []

    private let library: Library
    private let refresher: Refresher
    private let edits: EditQueue

    init(library: Library, refresher: Refresher, edits: EditQueue) {
        self.library = library
        self.refresher = refresher
        self.edits = edits
    }

    /// Opens the library, and learns what the first screen needs to know.
    func load() -> AnyPublisher<Void, LibraryError> {
        library.hasSubscriptions().map { [unowned self] in hasAny = $0 }
    }

    /// Keeps the figures true from now on. A command has no use for them.
    func startObserving(homeFeeds: Set<FeedID>, scheduler: any Scheduler) {
        library.observe(scheduler: scheduler) { $0.hasSubscriptions() }.removeDuplicates().assign(to: &$hasAny)
        library.observe(scheduler: scheduler) {
            $0.count(matching: ArticleFilter(.following, unreadSince: .distantFuture))
        }
        .map(\.unread)
        .removeDuplicates()
        .assign(to: &$unreadCount)
        library.observe(scheduler: scheduler) { $0.feeds() }
            .map { $0.filter { $0.failure != nil && ($0.isFollowed || !homeFeeds.isDisjoint(with: $0.keys)) } }
            .removeDuplicates()
            .assign(to: &$failing)
    }

    /// The catalogue's name for a feed is kept. Any other feed goes by whatever its publisher calls it.
    func follow(_ feed: ListedFeed, isFromCatalogue: Bool) {
        let followed = library.follow(discovered: feed).handleEvents(receiveOutput: { [refresher] followed in
            let wanted = isFromCatalogue ? followed.feed : ListedFeed(address: followed.feed.address)
            // The refresher finishes what it has begun, whether or not anyone waits for its report.
            refresher.refresh([wanted], freshness: .recent).sink { _ in }.cancel()
        })
        edits.perform(followed.map(\.undo), summary: "Following \(feed.title ?? feed.address.host)")
    }

    package func unfollow(_ address: WebAddress, named name: String) {
        edits.perform(library.unfollow(address).compactMap { $0 }, summary: "Unfollowed \(name)")
    }
}
