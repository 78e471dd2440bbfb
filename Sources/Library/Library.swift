import Dispatch
import Feeds
import FoundationEssentials
import Reactive

/// Everything that is stored: subscriptions, articles, marks and the search index.
///
/// Each call is a cold publisher of one value, and does its work off the main thread. A write that has been subscribed
/// to is carried out even if the subscription is cancelled.
@MainActor
package final class Library {
    package typealias Call<Value> = AnyPublisher<Value, LibraryError>

    /// A connection and the worker that uses it. There are three, so that no window waits for a count or a write.
    struct Lane {
        let queue: DatabaseQueue
        let worker: any Worker
    }

    let reader: Lane
    let counter: Lane
    let writer: Lane
    let notifier: ChangeNotifier
    private let file: LibraryFile?
    private let scheduler: any Scheduler
    private let lastLoss: CurrentValueSubject<LibraryError?, Never> = CurrentValueSubject(nil)
    private var externalChanges: ExternalChangeObserver?

    /// Fires after this process commits. The commits of a refresh are coalesced.
    package var changes: AnyPublisher<Void, Never> {
        notifier.changes.eraseToAnyPublisher()
    }

    /// Emits when a damaged library has been set aside, whichever call found it out. A late subscriber is told too.
    package var losses: AnyPublisher<LibraryError, Never> {
        lastLoss.compactMap { $0 }.eraseToAnyPublisher()
    }

    /// With no file the library is in memory. Nothing is opened before the first call. `writer` must be serial.
    package init(file: URL?, reader: any Worker, counter: any Worker, writer: any Worker, scheduler: any Scheduler) {
        let file = file.map { LibraryFile($0) }
        let writeQueue = DatabaseQueue(file: file, cacheKilobytes: 4_000)
        let makeReadQueue = { file == nil ? writeQueue : DatabaseQueue(file: file, cacheKilobytes: 500) }
        self.file = file
        self.reader = Lane(queue: makeReadQueue(), worker: reader)
        self.counter = Lane(queue: makeReadQueue(), worker: counter)
        self.writer = Lane(queue: writeQueue, worker: writer)
        self.scheduler = scheduler
        notifier = ChangeNotifier(scheduler: scheduler)
    }

    /// Makes `changes` fire for other processes' commits too.
    package func watchForOtherProcesses() {
        guard let file, externalChanges == nil else { return }
        externalChanges = ExternalChangeObserver(file: file, notifier: notifier) { [weak self] in
            // SQLite changes this number when any other connection commits, and only the writer's is ours.
            self.map { $0.read(on: $0.writer) { try $0.integer("PRAGMA data_version") } }
        }
    }

    /// The next launch has to read all of the write-ahead log before it can show a row, and a refresh leaves a long
    /// one.
    func emptyLog() -> AnyPublisher<Void, Never> {
        writer.worker.value { [queue = writer.queue] in queue.emptyLog() }
    }

    /// Cancelling stops the query, so that a slow search never holds up the one for the next key.
    func read<Value: Sendable>(on lane: Lane, _ body: @escaping @Sendable (Connection) throws -> Value) -> Call<Value> {
        Deferred { [self] in
            let interruption = Interruption()
            let query = perform(.read, on: lane) { database in
                try database.withInterruption(interruption) { try body(database) }
            }
            return query.handleEvents(receiveCancel: interruption.request)
        }
        .eraseToAnyPublisher()
    }

    /// Writes what the user did, durably, and signals the change at once.
    func change<Value: Sendable>(_ body: @escaping @Sendable (Connection, Date) throws -> Value) -> Call<Value> {
        write(.durableWrite, then: notifier.notify, body)
    }

    func write<Value: Sendable>(
        _ access: DatabaseQueue.Access, then notify: @escaping @MainActor () -> Void,
        _ body: @escaping @Sendable (Connection, Date) throws -> Value
    ) -> Call<Value> {
        Single<Value, LibraryError> { [self] promise in
            let now = scheduler.date
            perform(access, on: writer) { try body($0, now) }.runToEnd { result in
                if case .success = result { notify() }
                promise(result)
            }
            return AnyCancellable {}
        }
        .eraseToAnyPublisher()
    }

    private func perform<Value: Sendable>(
        _ access: DatabaseQueue.Access, on lane: Lane, _ body: @escaping @Sendable (Connection) throws -> Value
    ) -> Call<Value> {
        lane.worker.run { [queue = lane.queue, weak self] in
            let result = queue.perform(access, body)
            // This goes round the publisher, because a cancelled call's result is dropped.
            if case .failure(let error) = result, case .setAside = error.kind {
                DispatchQueue.main.async { [weak self] in self?.lastLoss.send(error) }
            }
            return result
        }
    }
}
