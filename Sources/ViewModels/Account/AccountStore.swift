import Library
import Reactive
import Sync

/// The account, and when it is synced.
///
/// A command calls `sync` and reports the outcome itself. The application subscribes to `keepInStep`.
@MainActor
package final class AccountStore {
    /// Marks wait this long for others, so that reading down a list makes one request for several.
    private static let sendingDelay: Duration = .seconds(2)
    /// A server forgets a removed feed's marks, so there is time to undo that first.
    private static let removalDelay: Duration = .seconds(8)
    private static let longestRetryDelay: Duration = .minutes(1)
    private static let quittingTime: Duration = .seconds(2)

    /// This is nil without an account, and is kept true only by `keepInStep`.
    @Published private(set) var state: AccountState?

    /// What the last sync that had anything to tell has told.
    private(set) var notes: [String] = []

    private let library: Library
    private let syncer: Syncer
    private let notices: NoticeStore
    private let retention: Duration
    private let isOffline: Bool
    private let scheduler: any Scheduler
    private let arrived: PassthroughSubject<Void, Never> = PassthroughSubject()

    init(
        library: Library, syncer: Syncer, notices: NoticeStore, retention: Duration, isOffline: Bool,
        scheduler: any Scheduler
    ) {
        self.library = library
        self.syncer = syncer
        self.notices = notices
        self.retention = retention
        self.isOffline = isOffline
        self.scheduler = scheduler
    }

    // MARK: Reading

    /// Emits nil if there is no account.
    package func read() -> Library.Call<AccountState?> {
        library.reads.track(library.accountState())
    }

    package var progress: AnyPublisher<SyncProgress?, Never> { syncer.$progress.removeDuplicates() }

    /// Emits the names of the feeds that a sync is about to upload.
    package var uploads: AnyPublisher<[String], Never> { syncer.uploads }

    /// Fires at the end of each sync that brought articles.
    var arrivals: AnyPublisher<Void, Never> { arrived.eraseToAnyPublisher() }

    // MARK: Changing

    /// Logs in, and stores nothing.
    package func verify(_ account: Account) -> AnyPublisher<Void, SyncFailure> {
        guard !isOffline else {
            return Fail(error: SyncFailure(.unreachable, "newsreel was started with --offline.")).eraseToAnyPublisher()
        }
        return syncer.verify(account)
    }

    /// Stores an account, or a new password for it, once its server has let the user in.
    package func add(_ account: Account) -> AnyPublisher<Void, SyncFailure> {
        verify(account)
            .flatMap { [library] in library.setAccount(account).mapError(SyncFailure.init) }
            .flatMap { other in
                (other.map { Result.failure(SyncFailure(.refused, $0.occupancyMessage)) } ?? .success(())).publisher
            }
    }

    /// Emits the account as it last stood, or nil if there was none.
    package func remove() -> Library.Call<AccountState?> {
        library.removeAccount()
    }

    /// Lets the held feeds go from both sides, or keeps them on both. This emits which they were.
    package func settleHeldRemovals(removing: Bool) -> Library.Call<HeldRemovals> {
        library.settleHeldRemovals(removing: removing)
    }

    // MARK: Syncing

    /// Emits nil if there is no account or nothing to do, and under `--offline`.
    package func sync(_ scope: Syncer.Scope) -> AnyPublisher<SyncReport?, Never> {
        guard !isOffline else { return Just(nil).eraseToAnyPublisher() }
        return syncer.sync(scope).flatMap { [self] report -> AnyPublisher<SyncReport?, Never> in
            // With nothing fetched, everything is kept.
            guard let report, report.newArticles > 0 else { return Just(report).eraseToAnyPublisher() }
            arrived.send()
            return library.tidy(keeping: retention).replaceError(with: ()).map { report }
        }
    }

    /// Syncs once, and then sends whatever comes to wait, for as long as it is subscribed to.
    func keepInStep() -> AnyPublisher<Void, Never> {
        let observing = library.observe(scheduler: scheduler) { $0.accountState() }
            .removeDuplicates()
            .map { [self] in state = $0 }
        guard !isOffline else { return observing }

        let starting = $state.filter { $0 != nil }.first().flatMap { [self] _ in sync(.recent) }.map { _ in }
        let sending = $state.map(Self.delay).removeDuplicates().map(sendWhatWaits).switchToLatest()
        let telling = syncer.notes.map { [self] notes in
            self.notes = notes
            notices.post(
                aboutAccount: notes.count == 1 ? notes.joined() : "The sync has \(notes.count) things to tell you.")
        }
        return Publishers.MergeMany([starting, sending, telling, observing]).eraseToAnyPublisher()
    }

    /// Tries briefly to send what is waiting, and emits how many changes are left for the next sync.
    func finish() -> AnyPublisher<Int, Never> {
        guard !isOffline, state != nil else { return Just(0).eraseToAnyPublisher() }
        let waitingCount = library.accountState().map { $0?.waitingCount ?? 0 }.replaceError(with: 0)
        return waitingCount.flatMap { [self] count -> AnyPublisher<Int, Never> in
            guard count > 0 else { return Just(0).eraseToAnyPublisher() }
            let timeout = Just(()).delay(for: Self.quittingTime, scheduler: scheduler)
            return sync(.waiting).map { _ in }.merge(with: timeout).first().flatMap { waitingCount }
        }
    }

    private static func delay(of state: AccountState?) -> Duration? {
        guard let state, state.waitingCount > 0 else { return nil }
        return state.waitingRemovals > 0 ? removalDelay : sendingDelay
    }

    private func sendWhatWaits(after delay: Duration?) -> AnyPublisher<Void, Never> {
        guard let delay else { return Empty().eraseToAnyPublisher() }
        return sync(.waiting)
            .flatMap { report in (report?.failure.map(Result.failure) ?? .success(())).publisher }
            .poll(every: delay, startingAfter: delay, maximumBackoff: Self.longestRetryDelay, scheduler: scheduler)
            .map { _ in }
    }
}

extension Account {
    /// Why another account cannot be added beside this one.
    package var occupancyMessage: String {
        "This library syncs with \(name) as \(user) already, and can have one account. Remove that one first."
    }
}
