import Feeds
import Library
import Providers
import Reactive

/// Gives the sample's library its subscriptions and marks, with no notice and no undo.
@MainActor
struct Seeder {
    /// This is more articles than a seed has.
    private static let articleLimit: Int = 1_000

    let library: Library
    let subscriptions: SubscriptionStore
    let watches: WatchStore
    let movies: MovieStore
    let news: NewsStore
    let groups: GroupStore
    let edits: EditQueue

    /// Emits once the feeds are followed and the first has its articles, so that a list opens on the newest. The rest
    /// comes by way of the edit queue, which keys wait for and the first frame does not.
    func plant(_ seed: LibrarySeed) -> Library.Call<Void> {
        subscriptions.add(seed.feeds)
            .flatMap { _ in fetchFirstFeed(of: seed).zip(subscriptions.load()) }
            .map { _ in edits.run(fetchArticles().flatMap { Publishers.MergeMany(marks(on: $0, from: seed)) }) }
    }

    private func fetchFirstFeed(of seed: LibrarySeed) -> Library.Call<Void> {
        let section = seed.feeds.first.flatMap { news.section(forSource: $0.address.text) } ?? .following
        return news.refreshFeeds(of: section, freshness: .recent)
            .reduce(()) { _, _ in }
            .replaceError(with: ())
            .setFailureType(to: LibraryError.self)
    }

    private func fetchArticles() -> Library.Call<[Article]> {
        subscriptions.refreshAll()
            .flatMap { _ in groups.groupStored() }
            .setFailureType(to: LibraryError.self)
            .flatMap { _ in library.rows(matching: ArticleFilter(.following), at: .start, count: Self.articleLimit) }
            .map { $0.rows.map(\.article) }
    }

    private func marks(on articles: [Article], from seed: LibrarySeed) -> [Library.Call<Undo>] {
        func chosen(by links: Set<WebAddress>) -> [Article] {
            articles.filter { $0.link.map(links.contains) == true }
        }
        let saving = chosen(by: seed.saved).map { library.setSaved(true, $0) }
        let tagging = seed.tagged.map { library.setTagged(true, chosen(by: $1), with: TagName(stored: $0)) }
        let watching = seed.watches.map { library.setKept(true, Watch(text: $0), on: watches.shelf) }
        let listing = seed.movies.map { entry in
            library.setKept(true, entry, on: (entry.viewing == nil ? movies.watchlist : movies.seen).shelf)
        }
        return [library.setRead(true, chosen(by: seed.read))] + saving + tagging + watching + listing
    }
}
