import Reactive
import ViewModels

/// Holds each key back until the screen has caught up with the one before, so that keys which arrive in a burst do
/// what they do one at a time. Work that begins once it has caught up, such as a refresh's, holds nothing back.
@MainActor
final class Typeahead {
    /// If the screen has not caught up in this long, all that is waiting goes through, so that no key is ever dead.
    private static let timeout: Duration = .seconds(2)

    /// Fires as the screen catches up with the last event.
    let catchUps: PassthroughSubject<Void, Never> = PassthroughSubject()

    private let backlogs: AnyPublisher<Backlog, Never>
    private let scheduler: any Scheduler
    private let tolerance: @MainActor (TerminalEvent) -> Backlog
    private let handle: @MainActor (TerminalEvent) -> Void
    private var waiting: ArraySlice<TerminalEvent> = []
    /// The least that the backlog has been since the last event.
    private var backlog: Backlog = .content
    private var observation: AnyCancellable?
    private var alarm: (any Cancellable)?

    /// `tolerance` gives the greatest backlog that makes no difference to what an event does.
    init(
        backlogs: AnyPublisher<Backlog, Never>, scheduler: any Scheduler,
        tolerance: @escaping @MainActor (TerminalEvent) -> Backlog, handle: @escaping @MainActor (TerminalEvent) -> Void
    ) {
        self.backlogs = backlogs
        self.scheduler = scheduler
        self.tolerance = tolerance
        self.handle = handle
        observeBacklog()
    }

    var isEmpty: Bool { waiting.isEmpty }
    /// Whether rows or text that the last event asked for may be still to come.
    var isBehind: Bool { backlog == .content }

    func append(_ event: TerminalEvent) {
        waiting.append(event)
        advance()
    }

    func removeAll() {
        waiting = []
    }

    private func advance(isOverdue: Bool = false) {
        while let event = waiting.first, isOverdue || backlog <= tolerance(event) {
            waiting.removeFirst()
            alarm?.cancel()
            alarm = nil
            handle(event)
            observeBacklog()
        }
        guard !waiting.isEmpty else { return removeAll() }
        alarm = alarm ?? scheduler.schedule(after: Self.timeout) { [weak self] in self?.advance(isOverdue: true) }
    }

    /// A backlog has to last for a turn, because one piece of work often starts the next as it ends.
    private func observeBacklog() {
        backlog = .content
        observation = backlogs.debounce(for: .zero, scheduler: scheduler).sink { [unowned self] latest in
            backlog = min(backlog, latest)
            if backlog == .nothing { observation = nil }
            if !isBehind { catchUps.send() }
            advance()
        }
    }
}
