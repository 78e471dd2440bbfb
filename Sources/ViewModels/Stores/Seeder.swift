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
    let edits: EditQueue

    /// Emits once the feeds are followed. Their articles and marks come by way of the edit queue, which keys wait for
    /// and the first frame does not.
    func plant(_ seed: LibrarySeed) -> Library.Call<Void> {
        subscriptions.add(seed.feeds)
            .flatMap { _ in subscriptions.load() }
            .map {
                for text in seed.watches { edits.run(library.setKept(true, Watch(text: text), on: watches.shelf)) }
                edits.run(fetchArticles().flatMap { mark($0, as: seed) })
            }
    }

    private func fetchArticles() -> Library.Call<[Article]> {
        subscriptions.refreshAll()
            .setFailureType(to: LibraryError.self)
            .flatMap { _ in library.rows(matching: ArticleFilter(.following), at: .start, count: Self.articleLimit) }
            .map { $0.rows.map(\.article) }
    }

    private func mark(_ articles: [Article], as seed: LibrarySeed) -> Library.Call<Undo> {
        func chosen(by links: Set<WebAddress>) -> [Article] {
            articles.filter { $0.link.map(links.contains) == true }
        }
        let saving = chosen(by: seed.saved).map { library.setSaved(true, $0) }
        let tagging = seed.tagged.map { library.setTagged(true, chosen(by: $1), with: TagName(stored: $0)) }
        return Publishers.MergeMany([library.markRead(chosen(by: seed.read))] + saving + tagging).eraseToAnyPublisher()
    }
}
