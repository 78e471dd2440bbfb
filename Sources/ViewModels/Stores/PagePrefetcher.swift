import Feeds
import Library
import Providers
import Reactive

/// Fetches ahead the pages of the feeds that always want full text, and keeps them in the library.
///
/// Nobody is waiting for them, so each host is asked for one at a time, with a pause between.
@MainActor
package struct PagePrefetcher {
    private static let pause: Duration = .milliseconds(500)
    private static let hostsAtOnce: Int = 4

    let library: Library
    let pages: PageFetcher
    let scheduler: any Scheduler

    /// Emits once every wanted page has been seen to. What fails is left for another time, with no message.
    package func fetchPages(in scope: ArticleFilter.Scope) -> AnyPublisher<Void, Never> {
        library.wantedPages(in: scope, now: scheduler.date)
            .replaceError(with: [])
            .flatMap { Dictionary(grouping: $0, by: \.link.host).values.publisher }
            .flatMap(maxPublishers: .max(Self.hostsAtOnce)) { fetchInTurn($0) }
            .reduce(()) { _, _ in }
    }

    /// Fetches after each refresh, for as long as it is subscribed to.
    func keepUp(with refreshes: AnyPublisher<Void, Never>) -> AnyPublisher<Void, Never> {
        refreshes.debounce(for: Self.pause, scheduler: scheduler).map { fetchPages(in: .folder([])) }.switchToLatest()
    }

    /// The first failure that is the host's, and not just the page's, ends the host's turn.
    private func fetchInTurn(_ wanted: [WantedPage]) -> AnyPublisher<Void, Never> {
        wanted.enumerated().publisher
            .setFailureType(to: ServiceError.self)
            .concatMap { index, page in
                Just(page).delay(for: index == 0 ? .zero : Self.pause, scheduler: scheduler).flatMap { fetch($0) }
            }
            .replaceError(with: ())
    }

    private func fetch(_ wanted: WantedPage) -> AnyPublisher<Void, ServiceError> {
        // A post on Hacker News has no more to it: the rest of its page is comments.
        guard wanted.link.discussionID == nil else { return keep(nil, of: wanted) }
        return pages.page(at: wanted.link, reach: wanted.reach, freshness: .recent)
            .first()
            .flatMap { keep($0.value, of: wanted) }
            .catch { error -> AnyPublisher<Void, ServiceError> in
                let end = Fail<Void, ServiceError>(error: error).eraseToAnyPublisher()
                if error.isUnreachable || error.isRateLimit || error.kind == .storage { return end }
                let isHostAtFault = [.timedOut, .serverFault, .challenged].contains(error.kind)
                return isHostAtFault ? keep(nil, of: wanted).append(end) : keep(nil, of: wanted)
            }
    }

    private func keep(_ page: ExtractedPage?, of wanted: WantedPage) -> AnyPublisher<Void, ServiceError> {
        library.keep(page, of: wanted).mapError(ServiceError.init)
    }
}
