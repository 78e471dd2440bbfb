import Library
import Reactive

/// Carries out changes to the library in the order they were asked for, confirms each once it is on disk, and takes
/// them back, newest first.
@MainActor
final class EditQueue {
    private struct Step {
        var undo: Undo
        var summary: String
    }

    private static let historyLimit: Int = 50

    private var history: [Step] = []

    private let library: Library
    private let notices: NoticeStore
    private let isIdle: CurrentValueSubject<Bool, Never> = CurrentValueSubject(true)
    private var waiting: [AnyPublisher<Void, LibraryError>] = []
    private var isWriting: Bool = false
    private var isAdvancing: Bool = false
    private var losses: AnyCancellable?

    init(library: Library, notices: NoticeStore) {
        self.library = library
        self.notices = notices
        losses = library.losses.sink { [weak self] loss in
            self?.history = []
            notices.post(loss.message, isFailure: true)
        }
    }

    var canUndo: Bool { !history.isEmpty || !isIdle.value }

    /// Emits once nothing is waiting to be written, so that quitting loses no mark.
    var settled: AnyPublisher<Void, Never> {
        isIdle.filter { $0 }.first().map { _ in }
    }

    /// An undo takes its turn like any change, so it undoes the one asked for last even if that is not written yet.
    func undo() {
        run(Deferred { [unowned self] in undoLast() })
    }

    func perform(_ write: some Publisher<Undo, LibraryError>, summary: String) {
        let confirmed = write.map { [unowned self] undo in
            // A change that changed nothing would use up a step of undo, and claim to have been undone.
            guard !undo.isEmpty else { return notices.post("\(summary).") }
            history = history.suffix(Self.historyLimit - 1) + [Step(undo: undo, summary: summary)]
            notices.post("\(summary).", canBeUndone: true)
        }
        run(confirmed)
    }

    /// Queues a change that the user did not ask for by name, such as the mark that opening an article leaves.
    func run<Value>(_ write: some Publisher<Value, LibraryError>) {
        waiting.append(write.reduce(()) { _, _ in })
        isIdle.send(false)
        advance()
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
        while !isWriting, !waiting.isEmpty {
            isWriting = true
            waiting.removeFirst().runToEnd { [self] result in finish(with: result) }
        }
        isAdvancing = false
        if !isWriting { isIdle.send(true) }
    }

    private func finish(with result: Result<Void, LibraryError>) {
        if case .failure(let error) = result { notices.post(error.message, isFailure: true) }
        isWriting = false
        advance()
    }
}
