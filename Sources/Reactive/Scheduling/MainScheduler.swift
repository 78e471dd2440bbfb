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
    /// Whether due jobs are being run, or are about to be. The alarms are seen to afterwards, and only once.
    private var isBusy: Bool = false

    public var now: Duration { ContinuousClock.now - start }
    public var date: Date { Date() }

    /// Makes a scheduler whose time starts at zero. Waiting work keeps it alive.
    public init() {
        queue.onNextCancelled = { [weak self] in self?.awaitNextJob() }
    }

    @discardableResult
    public func schedule(after delay: Duration, _ work: @escaping @MainActor () -> Void) -> any Cancellable {
        let job = queue.add(at: now + max(delay, .zero), work)
        awaitNextJob()
        return job
    }

    private func runDueJobs() {
        // Jobs added from here on wait for another turn, so they cannot starve the rest of the main queue.
        let time = now
        while let job = queue.popNext(dueBy: time) {
            job.run()
        }
        isBusy = false
        awaitNextJob()
    }

    private func awaitNextJob() {
        guard !isBusy else { return }
        guard let deadline = queue.nextDeadline, deadline <= now else { return setAlarm(for: queue.nextDeadline) }
        // A timer would take work that is already due, such as a frame, round by another thread.
        isBusy = true
        DispatchQueue.main.async { self.runDueJobs() }
    }

    private func ring() {
        setAlarm(for: nil)
        guard !isBusy else { return }
        isBusy = true
        runDueJobs()
    }

    private func setAlarm(for deadline: Duration?) {
        guard deadline != alarmDeadline else { return }
        alarmDeadline = deadline
        for alarm in alarms {
            alarm.cancel()
        }
        alarms = deadline.map { makeAlarms(after: $0 - now) } ?? []
    }

    /// Dispatch's steady clock stops while the machine sleeps and its wall clock can be set back, so there is an
    /// alarm on each. One that rings early finds nothing due and is set again.
    private func makeAlarms(after wait: Duration) -> [any DispatchSourceTimer] {
        let seconds = min(max(wait, .zero), Self.longestAlarm) / .seconds(1)
        let steady = DispatchSource.makeTimerSource(queue: .main)
        steady.schedule(deadline: .now() + seconds)
        let wall = DispatchSource.makeTimerSource(queue: .main)
        wall.schedule(wallDeadline: .now() + seconds)
        for alarm in [steady, wall] {
            alarm.setEventHandler { self.ring() }
            alarm.activate()
        }
        return [steady, wall]
    }
}
