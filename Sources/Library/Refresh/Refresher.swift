import Feeds
import Reactive

/// Brings feeds up to date in the library.
///
/// The work belongs to the refresher: cancelling a publisher stops only its report, and a feed that is already under
/// way is not fetched twice.
@MainActor
package final class Refresher: ObservableObject {
    package struct Progress: Hashable, Sendable {
        package var done: Int
        package var total: Int

        package init(done: Int, total: Int) {
            self.done = done
            self.total = total
        }
    }

    /// One call that waits for its feeds.
    private final class Round {
        var report: RefreshReport = RefreshReport()
        var remaining: Int = 0
        let deliver: @MainActor (RefreshReport) -> Void

        init(deliver: @escaping @MainActor (RefreshReport) -> Void) {
            self.deliver = deliver
        }
    }

    /// How far the refresh has got, or nil when there is none.
    @Published package private(set) var progress: Progress?
    /// How long an article that its feeds have dropped is kept, from when it was first seen.
    package var retention: Duration = Pruning.defaultRetention

    private let library: Library
    private let scheduler: any Scheduler
    private let pipeline: RefreshPipeline
    private var underWay: [FeedID: [Round]] = [:]
    private var subscriptions: Set<AnyCancellable> = []

    package init(library: Library, transport: any HTTPTransport, worker: any Worker, scheduler: any Scheduler) {
        self.library = library
        self.scheduler = scheduler
        pipeline = RefreshPipeline(library: library, transport: transport, worker: worker, scheduler: scheduler)
        pipeline.finished
            .sink { [weak self] in self?.account(for: $0.arrivals, error: $0.error) }
            .store(in: &subscriptions)
    }

    /// A title given here names a feed that the user has not named.
    package func refresh(_ feeds: [ListedFeed], freshness: Freshness) -> AnyPublisher<RefreshReport, Never> {
        refresh(library.plans(for: feeds), freshness: freshness)
    }

    package func refreshFollowed(freshness: Freshness) -> AnyPublisher<RefreshReport, Never> {
        refresh(library.plansForFollowed(), freshness: freshness)
    }

    private func refresh(_ plans: Library.Call<[FeedPlan]>, freshness: Freshness) -> AnyPublisher<RefreshReport, Never>
    {
        Single<RefreshReport, Never> { [self] promise in
            let round = Round { promise(.success($0)) }
            plans.runToEnd { [self] result in
                switch result {
                case .success(let plans):
                    begin(round, plans: plans, freshness: freshness)
                case .failure(let error):
                    round.report.libraryError = error
                    round.deliver(round.report)
                }
            }
            return AnyCancellable { withExtendedLifetime(self) {} }
        }
        .eraseToAnyPublisher()
    }

    private func begin(_ round: Round, plans: [FeedPlan], freshness: Freshness) {
        let now = scheduler.date
        var due: [FeedPlan] = []
        for plan in plans {
            if underWay[plan.key] != nil || plan.isDue(freshness, now: now) {
                if underWay[plan.key] == nil { due.append(plan) }
                underWay[plan.key, default: []].append(round)
                round.remaining += 1
            } else if let failure = plan.failure {
                round.report.failures.append(failure)
            } else {
                round.report.skipped += 1
            }
        }
        guard round.remaining > 0 else { return round.deliver(round.report) }
        progress = Progress(done: progress?.done ?? 0, total: (progress?.total ?? 0) + due.count)
        pipeline.add(due)
    }

    private func account(for arrivals: [RefreshPipeline.Arrival], error: LibraryError?) {
        var ended: [Round] = []
        for arrival in arrivals {
            for round in underWay.removeValue(forKey: arrival.key) ?? [] {
                round.report.add(arrival, error: error)
                round.remaining -= 1
                if round.remaining == 0 { ended.append(round) }
            }
        }
        let total = progress?.total ?? 0
        progress = underWay.isEmpty ? nil : Progress(done: total - underWay.count, total: total)
        ended.forEach(conclude)
    }

    /// Prunes before reporting, since a command exits on the report. With nothing fetched, everything is kept.
    private func conclude(_ round: Round) {
        guard round.report.succeeded > 0 else { return report(round) }
        library.prune(keeping: retention).runToEnd { [self] result in
            switch result {
            case .success(true):
                conclude(round)
            case .success(false):
                library.emptyLog().runToEnd { [self] _ in report(round) }
            case .failure(let error):
                round.report.libraryError = error
                report(round)
            }
        }
    }

    private func report(_ round: Round) {
        library.notifier.flush()
        round.deliver(round.report)
    }
}

extension RefreshReport {
    fileprivate mutating func add(_ arrival: RefreshPipeline.Arrival, error: LibraryError?) {
        newArticles += arrival.newArticles
        libraryError = libraryError ?? error
        if let failure = arrival.outcome.failure {
            failures.append(failure)
        } else if error == nil {
            succeeded += 1
        }
    }
}
