import Feeds
import Library
import Reactive
import ViewModels

extension Command {
    static let refresh: Command = Command(
        name: "refresh",
        summary: "Fetch every followed feed",
        parameters: [],
        run: refreshFeeds
    )

    @MainActor
    private static func refreshFeeds(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard !context.isOffline else { throw Failure(["Nothing was refreshed, because of --offline."]) }
        let subscriptions = try context.makeContainer().subscriptions
        let line = ProgressLine()
        let progress = subscriptions.progress.sink { line.show($0.map { "Refreshing \($0.done)/\($0.total)" }) }

        return subscriptions.refreshAll()
            .flatMap { report in
                progress.cancel()
                line.show(nil)
                return problems(in: report, of: subscriptions).map { (report, $0) }
            }
            .setFailureType(to: Failure.self)
            .finish { report, problems throws(Failure) in try conclude(report, problems: problems) }
    }

    /// The library is asked, because a report gives only names, and `remove` takes an address.
    @MainActor
    private static func problems(
        in report: RefreshReport, of subscriptions: SubscriptionStore
    ) -> AnyPublisher<[String], Never> {
        let reported = (report.libraryError.map { [$0.message] } ?? []) + report.failures.map(\.cause)
        guard report.libraryError == nil, !report.failures.isEmpty else { return Just(reported).eraseToAnyPublisher() }
        return subscriptions.followedFeeds()
            .map { feeds in
                feeds.compactMap { feed in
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
        let summary = "Refreshed \(current.counting("feed")): \(report.newArticles.counting("new article"))."
        try Console.print((current > 0 ? summary : "No feed is followed yet. Try newsreel add URL.") + "\n")
    }
}
