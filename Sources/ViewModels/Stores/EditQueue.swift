import Library
import Reactive

/// Carries out changes to the library in the order they were asked for, confirms each once it is on disk, and takes
/// them back, newest first.
@MainActor
final class EditQueue {
    /// A change that has been written.
    struct Step {
        var undo: Undo
        /// What the status line says of it.
        var summary: String
    }

    private struct Edit {
        var write: AnyPublisher<Void, LibraryError>
        var backlog: Backlog
    }

    private static let historyLimit: Int = 50
    /// A write that takes longer than this is said to be waiting, and keys stop waiting for it.
    private static let stallTime: Duration = .seconds(1)
    /// How long quitting waits for the next write to succeed.
    private static let quittingTime: Duration = .seconds(30)

    private let library: Library
    private let notices: NoticeStore
    private let scheduler: any Scheduler
    private let queued: CurrentValueSubject<Backlog, Never> = CurrentValueSubject(.nothing)
    private let isStalled: CurrentValueSubject<Bool, Never> = CurrentValueSubject(false)
    private let downloadCount: CurrentValueSubject<Int, Never> = CurrentValueSubject(0)
    private let successes: PassthroughSubject<Void, Never> = PassthroughSubject()
    private var history: [Step] = []
    /// The edits that have not ended, of which the first is being written.
    private var edits: [Edit] = []
    /// The edits that have failed since the user last saw why.
    private var unseenFailures: UnwrittenEdits?
    private var isWriting: Bool = false
    private var isAdvancing: Bool = false
    private var cancellables: Set<AnyCancellable> = []

    init(library: Library, notices: NoticeStore, scheduler: any Scheduler) {
        self.library = library
        self.notices = notices
        self.scheduler = scheduler

        library.losses
            .sink { [weak self] loss in
                self?.history = []
                notices.post(loss.message, isFailure: true)
            }
            .store(in: &cancellables)

        notices.seenFailures
            .sink { [unowned self] text in
                if text == unseenFailures?.cause { unseenFailures = nil }
            }
            .store(in: &cancellables)
    }

    // MARK: Outputs

    var canUndo: Bool { !history.isEmpty || !edits.isEmpty }

    var isDownloading: Bool { downloadCount.value > 0 }

    /// What the edits in the queue will change, for as long as they can be expected soon.
    var backlog: AnyPublisher<Backlog, Never> {
        queued.combineLatest(isStalled).map { queued, isStalled in isStalled ? .nothing : queued }
    }

    /// Emits while a write is taking unusually long, as it does when another program has locked the library.
    var stalls: AnyPublisher<Void, Never> {
        isStalled.filter { $0 }.map { _ in }
    }

    /// Emits once nothing is waiting to be written.
    var settled: AnyPublisher<Void, Never> {
        queued.filter { $0 == .nothing }.first().map { _ in }
    }

    /// Waits for downloads and edits, for as long as they keep succeeding, and emits what quitting then loses.
    func finish() -> AnyPublisher<UnwrittenEdits?, Never> {
        let timeout = successes.prepend(()).debounce(for: Self.quittingTime, scheduler: scheduler)
        let end = downloadCount.filter { $0 == 0 }.first().flatMap { [settled] _ in settled }
        return end.merge(with: timeout).first().map { [self] in
            let waitingCount = edits.count + downloadCount.value
            guard waitingCount > 0 else { return unseenFailures }
            let delay =
                edits.isEmpty
                ? "A download did not end in time."
                : "The library did not answer. Another program may be keeping it locked."
            return UnwrittenEdits(
                count: waitingCount + (unseenFailures?.count ?? 0), cause: unseenFailures?.cause ?? delay)
        }
    }

    // MARK: Intents

    /// An undo takes its turn like any change, so it undoes the one asked for last even if that is not written yet.
    func undo() {
        run(Deferred { [unowned self] in undoLast() })
    }

    func perform(_ write: some Publisher<Undo, LibraryError>, summary: String, backlog: Backlog = .content) {
        perform(write.map { Step(undo: $0, summary: summary) }, backlog: backlog)
    }

    /// Queues a change that knows what it did only once it has been written, as a toggle does.
    func perform(_ write: some Publisher<Step, LibraryError>, backlog: Backlog = .content) {
        run(write.map { [unowned self] in confirm($0) }, backlog: backlog)
    }

    /// Queues a change that can be undone, and leaves the status line to what the change came with.
    func performQuietly(_ write: Library.Call<Undo>, summary: String, backlog: Backlog) {
        run(write.map { [unowned self] in remember(Step(undo: $0, summary: summary)) }, backlog: backlog)
    }

    /// Queues a change that the library may refuse, as it is subscribed to. It emits the refusal, or nil once written.
    func attempt<Refusal: Error>(_ write: Library.Call<Result<Undo, Refusal>>, summary: String)
        -> Library.Call<Refusal?>
    {
        Single<Refusal?, LibraryError> { [self] promise in
            let confirmed = write.map { [unowned self] outcome -> Refusal? in
                switch outcome {
                case .success(let undo): confirm(Step(undo: undo, summary: summary))
                case .failure(let refusal): return refusal
                }
                return nil
            }
            run(confirmed.results().handleEvents(receiveOutput: promise).flatMap { $0.publisher })
            return AnyCancellable {}
        }
        .eraseToAnyPublisher()
    }

    /// Queues a change that the user did not ask for by name, such as the mark that opening an article leaves.
    func run<Value>(_ write: some Publisher<Value, LibraryError>, backlog: Backlog = .content) {
        edits.append(Edit(write: write.reduce(()) { _, _ in }, backlog: backlog))
        queued.send(max(queued.value, backlog))
        advance()
    }

    /// Runs a download that the user asked for. Edits pass it, but quitting waits for it and for the edit it leads to.
    func download(_ download: some Publisher<Void, any Error>, describeFailure: @escaping (any Error) -> String) {
        downloadCount.send(downloadCount.value + 1)
        download.reduce(()) { _, _ in }.runToEnd { [self] result in
            switch result {
            case .success: successes.send()
            case .failure(let error): reportFailure(describeFailure(error))
            }
            downloadCount.send(downloadCount.value - 1)
        }
    }

    // MARK: Writing

    private func confirm(_ step: Step) {
        remember(step)
        notices.post("\(step.summary).", canBeUndone: !step.undo.isEmpty)
    }

    /// A change that changed nothing would use up a step of undo, and claim to have been undone.
    private func remember(_ step: Step) {
        if !step.undo.isEmpty { history = history.suffix(Self.historyLimit - 1) + [step] }
    }

    /// A step that cannot be written stays in the history, to be tried again.
    private func undoLast() -> AnyPublisher<Void, LibraryError> {
        guard let step = history.last else { return Empty().eraseToAnyPublisher() }
        return library.undo(step.undo).map { [unowned self] in
            history = history.dropLast()
            notices.post("Undone: \(step.summary)")
        }
    }

    /// This loops, because a write can end before `runToEnd` returns, as an undo with nothing to undo does.
    private func advance() {
        guard !isAdvancing else { return }
        isAdvancing = true
        while !isWriting, let edit = edits.first {
            isWriting = true
            let alarm = scheduler.schedule(after: Self.stallTime) { [weak self] in self?.reportStall() }
            edit.write.runToEnd { [self] result in
                alarm.cancel()
                endWrite(with: result)
            }
        }
        isAdvancing = false
        if !isWriting { queued.send(.nothing) }
    }

    private func reportStall() {
        if notices.current?.isFailure != true { notices.post("Waiting for the library…") }
        isStalled.send(true)
    }

    private func reportFailure(_ cause: String) {
        unseenFailures = UnwrittenEdits(count: (unseenFailures?.count ?? 0) + 1, cause: cause)
        notices.post(cause, isFailure: true)
    }

    private func endWrite(with result: Result<Void, LibraryError>) {
        edits.removeFirst()
        switch result {
        case .success: successes.send()
        case .failure(let error): reportFailure(error.message)
        }
        isWriting = false
        isStalled.send(false)
        advance()
    }
}
