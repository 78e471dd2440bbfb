import FoundationEssentials

/// A scheduler whose time moves only when it is advanced.
public final class TestScheduler: Scheduler {
    public private(set) var now: Duration = .zero

    private let startDate: Date
    private let queue: JobQueue = JobQueue()

    public var date: Date { startDate.addingTimeInterval(now / .seconds(1)) }

    /// Makes a scheduler whose wall clock starts at `date`: noon UTC on 15 January 2026 unless given.
    public init(date: Date = Date(timeIntervalSince1970: 1_768_478_400)) {
        startDate = date
    }

    @discardableResult
    public func schedule(after delay: Duration, _ work: @escaping @MainActor () -> Void) -> any Cancellable {
        queue.add(at: now + max(delay, .zero), work)
    }

    /// Moves time on, running each job that falls due with the clock at its deadline.
    public func advance(by duration: Duration = .zero) {
        precondition(duration >= .zero, "Time cannot move backwards")
        let end = now + duration
        while let job = queue.popNext(dueBy: end) {
            now = job.deadline
            job.run()
        }
        // A job may itself have advanced the clock further.
        now = max(now, end)
    }
}
