import Dispatch
import FoundationEssentials

/// The scheduler of real time, on the main queue. It wakes for its next deadline and at no other time.
public final class MainScheduler: Scheduler {
    /// Keeps a far deadline within what a dispatch timer can express.
    private static let longestAlarm: Duration = .seconds(365 * 24 * 60 * 60)

    private let start: ContinuousClock.Instant = .now
    private let queue: JobQueue = JobQueue()
    private var alarms: [any DispatchSourceTimer] = []
    private var alarmDeadline: Duration?

    public var now: Duration { ContinuousClock.now - start }
    public var date: Date { Date() }

    /// Makes a scheduler whose time starts at zero. Waiting work keeps it alive.
    public init() {
        queue.onNextCancelled = { [weak self] in self?.setAlarm(for: self?.queue.nextDeadline) }
    }

    @discardableResult
    public func schedule(after delay: Duration, _ work: @escaping @MainActor () -> Void) -> any Cancellable {
        let job = queue.add(at: now + max(delay, .zero), work)
        setAlarm(for: queue.nextDeadline)
        return job
    }

    private func runDueJobs() {
        setAlarm(for: nil)
        // Jobs added from here on wait for another turn, so they cannot starve the rest of the main queue.
        let time = now
        while let job = queue.popNext(dueBy: time) {
            job.run()
        }
        setAlarm(for: queue.nextDeadline)
    }

    private func setAlarm(for deadline: Duration?) {
        guard deadline != alarmDeadline else { return }
        alarmDeadline = deadline
        for alarm in alarms {
            alarm.cancel()
        }
        alarms = []
        guard let wait = deadline.map({ $0 - now }) else { return }
        if wait > .zero {
            alarms = makeAlarms(after: wait)
        } else {
            // A timer would take work that is already due, such as a frame, round by another thread.
            DispatchQueue.main.async { self.runDueJobs() }
        }
    }

    /// Dispatch's steady clock stops while the machine sleeps and its wall clock can be set back, so there is an
    /// alarm on each. One that rings early finds nothing due and is set again.
    private func makeAlarms(after wait: Duration) -> [any DispatchSourceTimer] {
        let seconds = min(wait, Self.longestAlarm) / .seconds(1)
        let steady = DispatchSource.makeTimerSource(queue: .main)
        steady.schedule(deadline: .now() + seconds)
        let wall = DispatchSource.makeTimerSource(queue: .main)
        wall.schedule(wallDeadline: .now() + seconds)
        for alarm in [steady, wall] {
            alarm.setEventHandler { self.runDueJobs() }
            alarm.activate()
        }
        return [steady, wall]
    }
}
