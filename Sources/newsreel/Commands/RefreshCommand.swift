import Feeds
import Library
import Reactive
import ViewModels

extension Command {
    static let refresh: Command = Command(
        name: "refresh",
        summary: "Sync the account, and fetch the followed feeds or one of them",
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
        return context.fillSample(container)
            .flatMap { named ?? Just(nil).setFailureType(to: Failure.self) }
            .flatMap { feedID in
                // The sync is first, so that a feed which it uploads is not fetched from here too.
                sync(container.account).flatMap { outcome in
                    fetch(feedID, in: container).flatMap { report in
                        problems(in: report, of: container.subscriptions, only: feedID).map { (outcome, report, $0) }
                    }
                }
            }
            .finish { outcome, report, problems throws(Failure) in
                try conclude(report, problems: problems, after: outcome)
            }
    }

    /// At a terminal the question about held feeds is put at once. Under cron it waits.
    @MainActor
    private static func sync(_ store: AccountStore) -> AnyPublisher<SyncOutcome?, Never> {
        SyncOutcome.ofSync(in: store).flatMap { outcome -> AnyPublisher<SyncOutcome?, Never> in
            guard let outcome, outcome.state.held.count > 0,
                let answer = Console.ask(
                    outcome.state.heldSentences + ["Remove them from both sides, keep them on both, or decide later?"],
                    choices: ["remove", "keep", "later"]),
                answer != "later"
            else { return Just(outcome).eraseToAnyPublisher() }
            if !outcome.report.notes.isEmpty { Console.warn(outcome.report.notes) }
            return store.settleHeldRemovals(removing: answer == "remove").results().flatMap { _ in
                SyncOutcome.ofSync(in: store)
            }
        }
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
    private static func conclude(_ report: RefreshReport, problems: [String], after sync: SyncOutcome?) throws(Failure)
    {
        let fetched = report.succeeded + report.skipped
        let current = fetched + (sync == nil ? 0 : 1)
        if !problems.isEmpty {
            guard current > 0 else { throw Failure(["Nothing could be refreshed."] + problems) }
            Console.warn(["Not everything could be refreshed."] + problems)
        }
        try sync?.conclude()
        guard Console.isTerminal else { return }
        if let sync, sync.report.failure == nil { try Console.print(sync.summary.printable + "\n") }
        guard sync == nil || fetched > 0 else { return }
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
