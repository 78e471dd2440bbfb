import Foundation
import Reactive

/// Virtual time in which the machine can sleep: the clock runs on, and overdue work runs on waking.
@MainActor
final class SleepingScheduler: Scheduler {
    private let base: TestScheduler = TestScheduler()
    private var wakeTime: Duration = .zero

    var now: Duration { base.now }
    var date: Date { base.date }

    func schedule(after delay: Duration, _ work: @escaping @MainActor () -> Void) -> any Cancellable {
        var postponed: (any Cancellable)?
        let job = base.schedule(after: delay) { [self] in
            guard now < wakeTime else { return work() }
            postponed = base.schedule(after: wakeTime - now, work)
        }
        return Job {
            job.cancel()
            postponed?.cancel()
        }
    }

    func advance(by duration: Duration) {
        base.advance(by: duration)
    }

    func sleep(for duration: Duration) {
        wakeTime = now + duration
        base.advance(by: duration)
    }

    private struct Job: Cancellable {
        let stop: () -> Void

        func cancel() {
            stop()
        }
    }
}
