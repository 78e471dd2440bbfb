import Reactive

/// Tells lists that the library has changed: at once for a mark, and a few times a second during a refresh.
@MainActor
final class ChangeNotifier {
    static let interval: Duration = .milliseconds(250)

    let changes: PassthroughSubject<Void, Never> = PassthroughSubject()
    private let scheduler: any Scheduler
    private var isThrottling: Bool = false
    private var isPending: Bool = false

    init(scheduler: any Scheduler) {
        self.scheduler = scheduler
    }

    func notify() {
        isPending = false
        changes.send(())
    }

    func notifySoon() {
        isPending = true
        guard !isThrottling else { return }
        isThrottling = true
        scheduler.schedule(after: Self.interval) { [weak self] in
            guard let self else { return }
            isThrottling = false
            if isPending { notifySoon() }
        }
        notify()
    }

    func flush() {
        if isPending { notify() }
    }
}
