import Feeds
import Library
import Reactive

/// Syncs the library with its account's server, one sync at a time in this process and in all others.
///
/// The work belongs to the syncer: cancelling a publisher stops only its report.
@MainActor
package final class Syncer: ObservableObject {
    /// How much is asked for, from least to most.
    package enum Scope: Comparable, Sendable {
        /// Send what is waiting, if anything is.
        case waiting
        /// Also fetch what is new, unless that was tried a moment ago.
        case recent
        /// The user has asked, so do everything now.
        case everything
    }

    /// Runs a password command.
    package typealias PasswordReader = @MainActor (_ command: String) -> AnyPublisher<String, SyncFailure>

    private static let freshInterval: Duration = .minutes(1)
    private static let lockInterval: Duration = .milliseconds(250)
    /// How long another process's sync is waited for.
    private static let lockPatience: Duration = .minutes(2)

    /// What the sync under way is doing, or nil when there is none.
    @Published package private(set) var progress: SyncProgress?

    private let library: Library
    private let transport: any HTTPTransport
    private let worker: any Worker
    private let scheduler: any Scheduler
    private let readPassword: PasswordReader
    private var requests: [(scope: Scope, deliver: @MainActor (SyncReport?) -> Void)] = []
    private let announcedUploads: PassthroughSubject<[String], Never> = PassthroughSubject()
    private let newNotes: PassthroughSubject<[String], Never> = PassthroughSubject()
    private var isRunning: Bool = false
    private var lastPull: Duration?
    /// The server is kept so that a password command runs once, and a session lasts.
    private var session: (account: Account, server: any SyncServer, isLoggedIn: Bool)?
    /// A refused password is not tried again unasked, since a server may lock out whoever keeps at it.
    private var refusedAccount: Account?

    package init(
        library: Library, transport: any HTTPTransport, worker: any Worker, scheduler: any Scheduler,
        readPassword: @escaping PasswordReader
    ) {
        self.library = library
        self.transport = transport
        self.worker = worker
        self.scheduler = scheduler
        self.readPassword = readPassword
    }

    /// Emits the names of the feeds that a sync is about to upload.
    package var uploads: AnyPublisher<[String], Never> { announcedUploads.eraseToAnyPublisher() }

    /// Emits each report's notes once, however many asked for that sync.
    package var notes: AnyPublisher<[String], Never> { newNotes.filter { !$0.isEmpty } }

    /// Emits nil if there is no account, or nothing to do. Whatever is asked for during a sync shares the next one.
    package func sync(_ scope: Scope) -> AnyPublisher<SyncReport?, Never> {
        Single<SyncReport?, Never> { [self] promise in
            requests.append((scope, { promise(.success($0)) }))
            startNext()
            return AnyCancellable {}
        }
        .eraseToAnyPublisher()
    }

    /// Logs in to an account that need not be stored, and reads its feeds.
    package func verify(_ account: Account) -> AnyPublisher<Void, SyncFailure> {
        Deferred { [self] in
            (session, refusedAccount) = (nil, nil)
            return logIn(to: account).then { $0.feeds() }.map { _ in }
        }
        .eraseToAnyPublisher()
    }

    private func startNext() {
        guard !isRunning, let scope = requests.map(\.scope).max() else { return }
        let served = requests
        (requests, isRunning) = ([], true)
        run(scope).catch { Just(SyncReport(failure: $0)) }.runToEnd { [self] result in
            (progress, isRunning) = (nil, false)
            let report = result.get()
            newNotes.send(report?.notes ?? [])
            for request in served { request.deliver(report) }
            startNext()
        }
    }

    private func run(_ scope: Scope) -> Step<SyncReport?> {
        library.accountState().step.then { [self] state in
            guard let state, scope == .everything || state.account != refusedAccount else { return .just(nil) }
            let isFresh = lastPull.map { scheduler.now - $0 < Self.freshInterval } ?? false
            let isDue = scope == .everything || (scope == .recent && !isFresh)
            guard isDue || state.waitingCount > 0 else { return .just(nil) }
            // Only a whole sync can show that what failed is mended.
            let pulls = isDue || state.failure != nil
            progress = pulls ? .listing : .sending
            return takeLock(until: scheduler.now + Self.lockPatience).then { lock in
                self.exchange(from: state, pulls: pulls).map { report in withExtendedLifetime(lock) { report } }
            }
        }
    }

    private func exchange(from state: AccountState, pulls: Bool) -> Step<SyncReport> {
        let ledger = SyncLedger(of: state.account, in: library)
        let run = logIn(to: state.account).then { [self] server in
            SyncRun(
                account: state.account, server: server, ledger: ledger, show: { self.progress = $0 },
                announce: announcedUploads.send
            )
            .run(pulls: pulls, hasFeedChanges: state.waitingFeeds + state.waitingRemovals > 0)
        }
        return run.catch { Step.just(SyncReport(failure: $0)) }.record { [self] report in
            if pulls { lastPull = scheduler.now }
            learn(from: report.failure, of: state.account)
            return ledger.finish(failure: report.failure?.message).map { notes in
                var report = report
                report.notes = notes
                return report
            }
        }
    }

    /// After a failure the next sync starts by logging in, so that it takes no marks while the server is out of reach.
    private func learn(from failure: SyncFailure?, of account: Account) {
        refusedAccount = failure?.kind == .login ? account : nil
        if failure != nil { session?.isLoggedIn = false }
        if refusedAccount != nil { session = nil }
    }

    private func takeLock(until deadline: Duration) -> Step<SyncLock> {
        if let lock = library.takeSyncLock() { return .just(lock) }
        guard scheduler.now < deadline else {
            return .fail(SyncFailure(.busy, "Another newsreel is still syncing this library."))
        }
        return Step.just(()).delay(for: Self.lockInterval, scheduler: scheduler).then { [self] in
            takeLock(until: deadline)
        }
    }

    private func logIn(to account: Account) -> Step<any SyncServer> {
        if let session, session.account == account {
            guard !session.isLoggedIn else { return .just(session.server) }
            return session.server.logIn().map { [self] in
                self.session?.isLoggedIn = true
                return session.server
            }
        }
        return password(of: account).then { [self] password in
            let connection = ServerConnection(account: account, transport: transport, worker: worker)
            session = (account, account.makeServer(password: password, through: connection), false)
            return logIn(to: account)
        }
    }

    private func password(of account: Account) -> Step<String> {
        switch account.password {
        case .stored(let password): .just(password)
        case .command(let command): readPassword(command)
        case nil: .fail(SyncFailure(.login, "A backup holds no password command. Add the account again, with yours."))
        }
    }
}
