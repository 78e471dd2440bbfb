import Foundation
import Reactive
import Testing

@MainActor
struct SchedulerTests {
    @Test func virtualJobsRunAtTheirDeadlinesInOrder() {
        let scheduler = TestScheduler(date: Date(timeIntervalSince1970: 100))
        var log: [String] = []
        let note = { (name: String) in log.append("\(name) at \(scheduler.now.components.seconds)") }
        scheduler.schedule(after: .seconds(2)) { note("first") }
        scheduler.schedule(after: .seconds(2)) { note("cancelled") }.cancel()
        scheduler.schedule(after: .seconds(2)) { note("second") }
        scheduler.schedule(after: .seconds(4)) { note("late") }
        scheduler.schedule(after: .seconds(1)) { scheduler.schedule(after: .seconds(1)) { note("added") } }
        scheduler.schedule { note("now") }
        scheduler.schedule(after: .seconds(-1)) { note("overdue") }
        expectEqual(log, [])
        scheduler.advance()
        expectEqual(log, ["now at 0", "overdue at 0"])
        scheduler.advance(by: .seconds(3))
        expectEqual(Array(log[2...]), ["first at 2", "second at 2", "added at 2"])
        expectEqual(scheduler.date.timeIntervalSince1970, 103)
    }

    @Test func repeatingJobCanCancelItself() {
        let scheduler = TestScheduler()
        var times: [Duration] = []
        var job: (any Cancellable)?
        job = scheduler.schedule(every: .seconds(1)) {
            times.append(scheduler.now)
            if times.count == 2 { job?.cancel() }
        }
        scheduler.advance(by: .seconds(10))
        expectEqual(times, [.seconds(1), .seconds(2)])
    }

    @Test func liveJobsRunInOrderNeverInlineAndNeverEarly() async {
        let scheduler = MainScheduler()
        let start = ContinuousClock.now
        var log: [Int] = []
        await withCheckedContinuation { continuation in
            for number in 1...100 {
                scheduler.schedule { log.append(number) }
            }
            scheduler.schedule(after: .milliseconds(5)) { log.append(0) }.cancel()
            scheduler.schedule(after: .milliseconds(20)) { continuation.resume() }
            expectEqual(log, [])
        }
        expectEqual(log, Array(1...100))
        #expect(ContinuousClock.now - start >= .milliseconds(20))
    }

    @Test func liveJobsThatScheduleMoreLetTheMainQueueRun() async {
        let scheduler = MainScheduler()
        var hasQueueRun = false
        var turns = 0
        await withCheckedContinuation { (continuation: CheckedContinuation<Void, Never>) in
            @MainActor func spin() {
                turns += 1
                if turns == 1 { DispatchQueue.main.async { hasQueueRun = true } }
                if hasQueueRun || turns == 1000 { return continuation.resume() }
                scheduler.schedule(spin)
            }
            scheduler.schedule(spin)
        }
        expectEqual(turns < 1000, true)
    }

    /// A timer holds its scheduler, so a scheduler that can be released has none left to wake the process.
    @Test(.timeLimit(.minutes(1)))
    func idleLiveSchedulerKeepsNoTimer() async throws {
        weak var idle: MainScheduler?
        await withCheckedContinuation { continuation in
            let scheduler = MainScheduler()
            idle = scheduler
            let distant = scheduler.schedule(after: .seconds(Int64.max)) { Issue.record("Ran early") }
            scheduler.schedule {
                DispatchQueue.main.async {
                    distant.cancel()
                    continuation.resume()
                }
            }
        }
        // Dispatch lets go of a cancelled timer's handler on a later turn.
        while idle != nil {
            try await Task.sleep(for: .milliseconds(1))
        }
    }
}
