import Feeds
import Library
import Reactive

/// The feeds in the library: which are followed, what is unread, and which are failing.
///
/// A command calls `add` and `remove`, and reports the outcome itself. A screen calls `follow` and `unfollow`, which
/// put the same writes on the edit queue, with a notice and an undo.
@MainActor
package final class SubscriptionStore {
    package struct Addition {
        /// The feed under the address that it is followed by.
        package var feed: ListedFeed
        package var isNew: Bool
        var undo: Undo
    }

    /// Whether the user follows any feed. This is known at start-up, well before the feeds are, because it decides what
    /// the first screen opens on.
    @Published private(set) var hasAny: Bool = false
    @Published private(set) var unreadCount: Int = 0
    /// The followed feeds, and the catalogue's for the user's country, whose last refresh failed.
    @Published private(set) var failing: [StoredFeed] = []

    private let library: Library
    private let refresher: Refresher
    private let finder: FeedFinder
    private let edits: EditQueue
    private let isOffline: Bool
    /// Whether feeds are fetched without the user asking.
    private let isPolling: Bool
    private let scheduler: any Scheduler
    private var polling: AnyCancellable?

    init(
        library: Library, refresher: Refresher, finder: FeedFinder, edits: EditQueue, isOffline: Bool, isPolling: Bool,
        scheduler: any Scheduler
    ) {
        self.isOffline = isOffline
        self.isPolling = isPolling
        self.library = library
        self.refresher = refresher
        self.finder = finder
        self.edits = edits
        self.scheduler = scheduler
    }

    // MARK: Reading

    /// Fires when the feeds may have changed.
    var changes: AnyPublisher<Void, Never> { library.changes }

    /// Opens the library, and learns what the first screen needs to know.
    package func load() -> Library.Call<Void> {
        library.hasSubscriptions().map { [self] in hasAny = $0 }
    }

    /// Keeps the published figures true from now on, and feeds to their own intervals. A command needs neither.
    func startObserving(homeFeeds: Set<FeedID>) {
        library.observe(scheduler: scheduler) { $0.hasSubscriptions() }.removeDuplicates().assign(to: &$hasAny)

        let unread = ArticleFilter(.following, unreadSince: .distantFuture)
        library.observe(scheduler: scheduler) { $0.count(matching: unread) }
            .map(\.unread)
            .removeDuplicates()
            .assign(to: &$unreadCount)

        library.observe(scheduler: scheduler) { $0.failingFeeds() }
            .map { feeds in
                feeds.filter(\.isFollowed) + feeds.filter { !$0.isFollowed && !homeFeeds.isDisjoint(with: $0.knownIDs) }
            }
            .removeDuplicates()
            .assign(to: &$failing)

        polling = isPolling ? refreshAtOwnIntervals().sink { _ in } : nil
    }

    /// Reads every feed that the library knows, followed or not.
    func feeds() -> Library.Call<[StoredFeed]> {
        library.reads.track(library.feeds())
    }

    func feeds(_ feedIDs: [FeedID]) -> Library.Call<[StoredFeed]> {
        library.feeds(feedIDs)
    }

    package func followedFeeds() -> Library.Call<[StoredFeed]> {
        library.feeds().map { $0.filter(\.isFollowed) }
    }

    // MARK: Finding

    /// Finds the feed at a typed address, or the one that the page there names.
    package func findFeed(at typed: String) -> AnyPublisher<FoundFeed, ServiceError> {
        finder.find(typed)
    }

    func findFeed(_ choice: FeedChoice) -> AnyPublisher<FoundFeed, ServiceError> {
        finder.find(choice)
    }

    /// Finds the subscriptions that a typed address could mean. One that resembles none may still lead to one, as it
    /// did when it was added.
    package func findFollowed(matching typed: String) -> Library.Call<[ListedFeed]> {
        followedFeeds().map { $0.map(\.listed) }.flatMap { [finder] followed -> AnyPublisher<[ListedFeed], Never> in
            let matches = TypedAddress(typed)?.matches(among: followed) ?? []
            guard matches.isEmpty, !followed.isEmpty else { return Just(matches).eraseToAnyPublisher() }
            return finder.find(typed)
                .map { found in followed.filter { $0.address.place == found.feed.address.place } }
                .replaceError(with: [])
        }
    }

    // MARK: Changing

    /// Follows the feeds of an imported list, under its names and in its folders.
    package func add(_ feeds: [ListedFeed]) -> Library.Call<FollowResult> {
        library.follow(feeds)
    }

    /// Follows a feed that was found. Another spelling of a followed address, such as its http twin, makes no second
    /// subscription.
    package func add(found feed: ListedFeed) -> Library.Call<Addition> {
        followedFeeds().flatMap { [library] followed in
            let twin = followed.first { feed.address.login == nil && $0.address.place == feed.address.place }
            // No title is stored, so that the name follows the publisher's.
            let address = twin?.failure == nil ? twin?.address.withoutLogin : nil
            return library.follow([ListedFeed(address: address ?? feed.address, site: feed.site)])
        }
        .map { result in
            var feed = feed
            feed.address = result.addresses.first ?? feed.address.withoutLogin
            return Addition(feed: feed, isNew: result.added > 0, undo: result.undo)
        }
    }

    /// Emits nil if the feed was not followed.
    package func remove(_ address: WebAddress) -> Library.Call<Undo?> {
        library.unfollow(address)
    }

    /// Follows one of the catalogue's feeds, which keeps the catalogue's name.
    func follow(_ feed: ListedFeed) {
        follow(feed) { [refresher] in refresher.refresh([$0], freshness: .recent) }
    }

    func follow(_ found: FoundFeed) {
        follow(found.feed) { [refresher] in refresher.store(found.answer, of: $0.address) }
    }

    private func follow(
        _ feed: ListedFeed, then fill: @escaping @MainActor (ListedFeed) -> AnyPublisher<RefreshReport, Never>
    ) {
        let added = add(found: feed).handleEvents(receiveOutput: { fill($0.feed).runToEnd { _ in } })
        edits.perform(added.map(\.undo), summary: "Following \(feed.title ?? feed.address.host)")
    }

    func unfollow(_ address: WebAddress, named name: String) {
        let proviso = address.programFeedName.map { ", but [feed \($0)] in the settings brings it back" } ?? ""
        edits.perform(remove(address).compactMap { $0 }, summary: "Unfollowed \(name)\(proviso)")
    }

    /// Unfollows the feeds in a folder and in those inside it, as one step of undo.
    func unfollow(folder path: [String]) {
        edits.perform(library.unfollowFeeds(in: path), summary: "Unfollowed all of \(FolderPath.written(path))")
    }

    // MARK: Refreshing

    /// Emits how far the refresh under way has got, or nil when there is none.
    package var progress: AnyPublisher<Refresher.Progress?, Never> { refresher.$progress.eraseToAnyPublisher() }

    /// Stores the articles of the answer by which a feed was found.
    package func store(_ answer: HTTPResponse, of address: WebAddress) -> AnyPublisher<RefreshReport, Never> {
        refresher.store(answer, of: address)
    }

    func holdRefreshes() -> AnyCancellable {
        refresher.hold()
    }

    /// Fetches the followed feeds, but for those that are paused or within their own intervals.
    package func refreshAll() -> AnyPublisher<RefreshReport, Never> {
        refresher.refreshFollowed(freshness: .latest)
    }

    /// Fetches a feed now, even if it is paused. Under `--offline` this does nothing.
    package func refresh(feed feedID: FeedID) -> AnyPublisher<RefreshReport, Never> {
        isOffline ? Just(RefreshReport()).eraseToAnyPublisher() : refresher.refresh(feed: feedID)
    }

    /// A feed's own interval need not fit the usual one. No timer runs unless some feed has one.
    private func refreshAtOwnIntervals() -> AnyPublisher<Result<RefreshReport, Never>, Never> {
        let polls = refresher.refreshOverdue().poll(
            every: .minutes(1), startingAfter: .minutes(1), scheduler: scheduler)
        return library.observe(scheduler: scheduler) { $0.hasOwnIntervals() }
            .removeDuplicates()
            .map { $0 ? polls : Empty().eraseToAnyPublisher() }
            .switchToLatest()
    }
}
