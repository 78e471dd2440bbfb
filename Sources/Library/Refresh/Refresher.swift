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
    private final class PendingRefresh {
        var report: RefreshReport = RefreshReport()
        var remaining: Int = 0
        let deliver: @MainActor (RefreshReport) -> Void

        init(deliver: @escaping @MainActor (RefreshReport) -> Void) {
            self.deliver = deliver
        }
    }

    /// How far the refresh has got, or nil when there is none.
    @Published package private(set) var progress: Progress?
    /// How long an article that its feeds have dropped is kept.
    package var retention: Duration = Pruner.defaultRetention
    /// The feeds that the settings get from programs.
    package var programs: [ProgramFeed] {
        get { pipeline.programs }
        set { pipeline.programs = newValue }
    }

    private let library: Library
    private let scheduler: any Scheduler
    private let pipeline: RefreshPipeline
    private let successes: PassthroughSubject<Void, Never> = PassthroughSubject()
    private var underWay: [FeedID: [PendingRefresh]] = [:]
    private let holdCount: CurrentValueSubject<Int, Never> = CurrentValueSubject(0)
    private var cancellables: Set<AnyCancellable> = []

    package init(library: Library, transport: any HTTPTransport, worker: any Worker, scheduler: any Scheduler) {
        self.library = library
        self.scheduler = scheduler
        pipeline = RefreshPipeline(library: library, transport: transport, worker: worker, scheduler: scheduler)
        pipeline.finished
            .sink { [weak self] in self?.recordResults(of: $0.arrivals, error: $0.error) }
            .store(in: &cancellables)
    }

    /// Fires at the end of each refresh in which a feed answered.
    package var refreshes: AnyPublisher<Void, Never> { successes.eraseToAnyPublisher() }

    /// A title given here names a feed that the user has not named. The latest of one feed alone is asked for by name.
    package func refresh(_ feeds: [ListedFeed], freshness: Freshness) -> AnyPublisher<RefreshReport, Never> {
        let isByName = feeds.count == 1 && freshness == .latest
        let plans = library.preparePlans(for: feeds).map { isByName ? $0.map(\.askedByName) : $0 }
        return refresh(plans, freshness: freshness)
    }

    /// Fetches a feed now, even if it is paused or not due.
    package func refresh(feed feedID: FeedID) -> AnyPublisher<RefreshReport, Never> {
        refresh(library.plans(in: .feeds([feedID])).map { $0.map(\.askedByName) }, freshness: .latest)
    }

    /// Fetches a folder's feeds now, whatever their intervals, but not those that are paused.
    package func refresh(folder path: [String]) -> AnyPublisher<RefreshReport, Never> {
        let plans = library.plans(in: .folder(path)).map { plans in
            plans.map { $0.options.isPaused ? $0 : $0.askedByName }
        }
        return refresh(plans, freshness: .latest)
    }

    /// Fetches the feeds whose own intervals have run out, and no others.
    package func refreshOverdue() -> AnyPublisher<RefreshReport, Never> {
        let plans = library.plansWithOwnIntervals().map { [scheduler] plans in
            plans.filter { $0.hasWaitedOwnInterval(now: scheduler.date) }
        }
        return refresh(plans, freshness: .scheduled)
    }

    /// Stores the answer by which a feed was found, so that it is not fetched a second time.
    package func store(_ answer: HTTPResponse, of address: WebAddress) -> AnyPublisher<RefreshReport, Never> {
        let plans = library.preparePlans(for: [ListedFeed(address: address)]).map { plans in
            plans.map { $0.answered(by: answer) }
        }
        return refresh(plans, freshness: .latest)
    }

    package func refreshFollowed(freshness: Freshness) -> AnyPublisher<RefreshReport, Never> {
        refresh(followPrograms().flatMap { [library] in library.plansForFollowed() }, freshness: freshness)
    }

    /// A program's feed is followed for as long as the settings name it.
    package func followPrograms() -> Library.Call<Void> {
        library.follow(programs: programs)
    }

    /// Keeps any refresh from starting until the token is cancelled or released.
    package func hold() -> AnyCancellable {
        holdCount.value += 1
        return AnyCancellable { [holdCount] in holdCount.value -= 1 }
    }

    private func refresh(_ plans: Library.Call<[FeedPlan]>, freshness: Freshness) -> AnyPublisher<RefreshReport, Never>
    {
        Single<RefreshReport, Never> { [self] promise in
            let pending = PendingRefresh { promise(.success($0)) }
            let release = holdCount.filter { $0 == 0 }.first()
            release.flatMap { [library] _ in plans.zip(library.plansForRateLimited()) }.runToEnd { [self] result in
                switch result {
                case .success(let (plans, refused)):
                    begin(pending, plans: plans, refused: refused, freshness: freshness)
                case .failure(let error):
                    pending.report.libraryError = error
                    pending.deliver(pending.report)
                }
            }
            return AnyCancellable { withExtendedLifetime(self) {} }
        }
        .eraseToAnyPublisher()
    }

    private func begin(_ pending: PendingRefresh, plans: [FeedPlan], refused: [FeedPlan], freshness: Freshness) {
        let now = scheduler.date
        let pauses = HostPauses(refused: refused, now: now)
        var due: [FeedPlan] = []
        for plan in plans {
            let isDue = plan.isDue(freshness, now: now)
            let pause = isDue && plan.answer == nil ? pauses.failure(for: plan, freshness: freshness) : nil
            if underWay[plan.feedID] != nil || (isDue && pause == nil) {
                if underWay[plan.feedID] == nil { due.append(plan) }
                underWay[plan.feedID, default: []].append(pending)
                pending.remaining += 1
            } else if let failure = pause ?? plan.failure, !plan.options.isPaused {
                pending.report.failures.append(failure)
            } else {
                pending.report.skipped += 1
            }
        }
        guard pending.remaining > 0 else { return pending.deliver(pending.report) }
        progress = Progress(done: progress?.done ?? 0, total: (progress?.total ?? 0) + due.count)
        pipeline.add(due, strictHosts: pauses.strictHosts)
    }

    private func recordResults(of arrivals: [RefreshPipeline.Arrival], error: LibraryError?) {
        var ended: [PendingRefresh] = []
        for arrival in arrivals {
            for pending in underWay.removeValue(forKey: arrival.feedID) ?? [] {
                pending.report.add(arrival, error: error)
                pending.remaining -= 1
                if pending.remaining == 0 { ended.append(pending) }
            }
        }
        let total = progress?.total ?? 0
        progress = underWay.isEmpty ? nil : Progress(done: total - underWay.count, total: total)
        ended.forEach(conclude)
    }

    /// Prunes before reporting, since a command exits on the report. With nothing fetched, everything is kept.
    private func conclude(_ pending: PendingRefresh) {
        guard pending.report.succeeded > 0 else { return report(pending) }
        library.tidy(keeping: retention).runToEnd { [self] result in
            if case .failure(let error) = result { pending.report.libraryError = error }
            report(pending)
        }
    }

    private func report(_ pending: PendingRefresh) {
        library.notifier.flush()
        if pending.report.succeeded > 0 { successes.send() }
        pending.deliver(pending.report)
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
