import Feeds
import Library
import Providers
import Reactive

extension Services {
    /// Keeps subscriptions and watches fresh, whichever tab is shown. NewsAPI is never polled.
    func polling() -> AnyPublisher<Void, Never> {
        let followed: Answers<Page<ArticleRow>> = Deferred { [unowned self] in
            refreshing(.following, freshness: .latest)
        }
        .eraseToAnyPublisher()
        let watched = Deferred { [unowned self] () -> Answers<Page<ArticleRow>> in
            joined((watches.shelf.items ?? []).map { fetch($0, freshness: .recent) })
        }
        return Publishers.MergeMany(
            [followed, watched.eraseToAnyPublisher()].map {
                $0.keepingFresh(every: intervals.feeds, since: nil, scheduler: scheduler)
            }
        )
        .map { _ in }
    }
}
