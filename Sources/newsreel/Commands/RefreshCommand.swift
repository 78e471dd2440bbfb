import Feeds
import Library
import Reactive
import ViewModels

extension Command {
    static let refresh: Command = Command(
        name: "refresh",
        summary: "Fetch the followed feeds, or one of them",
        parameters: [.address],
        run: refreshFeeds
    )

    @MainActor
    private static func refreshFeeds(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard !context.isOffline else { throw Failure(["Nothing was refreshed, because of --offline."]) }
        let container = try context.makeContainer()
        let named = context.invocation[.address].map { typed in
            container.open().mapError(Failure.init)
                .flatMap { container.subscriptions.findOnlyFollowed(matching: typed) }
                .map { FeedID?.some(FeedID($0.address)) }
        }
        return (named ?? Just(nil).setFailureType(to: Failure.self))
            .flatMap { feedID in
                fetch(feedID, in: container).flatMap { report in
                    problems(in: report, of: container.subscriptions, only: feedID).map { (report, $0) }
                }
            }
            .finish { report, problems throws(Failure) in try conclude(report, problems: problems) }
    }

    /// Fetches one feed or all, and then the pages that they want ahead.
    @MainActor
    private static func fetch(_ feedID: FeedID?, in container: AppContainer) -> AnyPublisher<RefreshReport, Never> {
        let (subscriptions, line) = (container.subscriptions, ProgressLine())
        let progress = subscriptions.progress.sink { line.show($0.map { "Refreshing \($0.done)/\($0.total)" }) }
        return (feedID.map(subscriptions.refresh(feed:)) ?? subscriptions.refreshAll()).flatMap { report in
            progress.cancel()
            line.show("Fetching full text")
            return container.prefetcher.fetchPages(in: feedID.map { .feeds([$0]) } ?? .folder([])).map {
                line.show(nil)
                return report
            }
        }
    }

    /// The library is asked, because a report gives only names, and `remove` takes an address.
    @MainActor
    private static func problems(
        in report: RefreshReport, of subscriptions: SubscriptionStore, only feedID: FeedID?
    ) -> AnyPublisher<[String], Never> {
        let reported = (report.libraryError.map { [$0.message] } ?? []) + report.failures.map(\.cause)
        guard report.libraryError == nil, !report.failures.isEmpty else { return Just(reported).eraseToAnyPublisher() }
        return subscriptions.followedFeeds()
            .map { feeds in
                let asked = feeds.filter { feed in feedID.map(feed.knownIDs.contains) ?? !feed.options.isPaused }
                return asked.compactMap { feed in
                    feed.failure.map { "\(feed.listed.label): \($0.message ?? $0.cause)" }
                }
            }
            .replaceError(with: reported)
    }

    /// Cron mails whatever is printed, so success is announced only to a terminal.
    private static func conclude(_ report: RefreshReport, problems: [String]) throws(Failure) {
        let current = report.succeeded + report.skipped
        if !problems.isEmpty {
            guard current > 0 else { throw Failure(["Nothing could be refreshed."] + problems) }
            Console.warn(["Not everything could be refreshed."] + problems)
        }
        guard Console.isTerminal else { return }
        let rest = report.skipped > 0 ? " Paused or not due: \(report.skipped.counting("feed"))." : ""
        let summary =
            "Refreshed \(report.succeeded.counting("feed")): \(report.newArticles.counting("new article")).\(rest)"
        try Console.print((current > 0 ? summary : "No feed is followed yet. Try newsreel add URL.") + "\n")
    }
}

extension Parameter {
    fileprivate static let address: Parameter = .operand(
        "URL", .text, "One feed, which is fetched even if it is paused or not due")
}
