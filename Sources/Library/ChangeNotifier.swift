import Reactive

/// Tells lists that the library has changed: at once for a mark, and a few times a second during a refresh.
@MainActor
final class ChangeNotifier {
    static let interval: Duration = .milliseconds(250)

    let changes: PassthroughSubject<Void, Never> = PassthroughSubject()
    private let scheduler: any Scheduler
    private var isResting: Bool = false
    private var isOwed: Bool = false

    init(scheduler: any Scheduler) {
        self.scheduler = scheduler
    }

    func notify() {
        isOwed = false
        changes.send(())
    }

    func notifySoon() {
        isOwed = true
        guard !isResting else { return }
        isResting = true
        scheduler.schedule(after: Self.interval) { [weak self] in
            guard let self else { return }
            isResting = false
            if isOwed { notifySoon() }
        }
        notify()
    }

    func flush() {
        if isOwed { notify() }
    }
}
