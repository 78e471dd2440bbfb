import Foundation
import Reactive
import Synchronization
import Testing

@MainActor
struct WorkerTests {
    private final class Log: Sendable {
        private let storage: Mutex<[Int]> = Mutex([])

        var entries: [Int] { storage.withLock { $0 } }

        func add(_ entry: Int) -> Int {
            storage.withLock { $0.append(entry) }
            return entry
        }
    }

    private let log: Log = Log()

    @Test func inlineWorkStartsOnDemand() {
        let recorder = InlineWorker().value { [log] in log.add(1) }.record(demand: .none)
        expectEqual(log.entries, [])
        recorder.request(1)
        recorder.expect(.value(1), .finished)
    }

    @Test func workLeavesTheMainThreadAndFailuresComeBack() async {
        let worker = BackgroundWorker(label: "test")
        expectEqual(await values(of: worker.value { Thread.isMainThread }), [false])
        let failing = worker.run { Result<Int, Fault>.failure(.first) }
        expectEqual(await values(of: failing.results()), [.failure(.first)])
    }

    @Test func serialJobsRunAndAnswerInOrder() async {
        let worker = BackgroundWorker(label: "test")
        let jobs = (1...50).map { [log] number in worker.value { log.add(number) } }
        expectEqual(await values(of: Publishers.MergeMany(jobs)), Array(1...50))
        expectEqual(log.entries, Array(1...50))
    }

    @Test func cancelSkipsUnstartedWorkAndDropsAResult() async {
        let worker = BackgroundWorker(label: "test")
        let started = worker.value { [log] in log.add(1) }.record()
        let waiting = worker.value { [log] in log.add(2) }.record()
        started.cancel()
        waiting.cancel()
        expectEqual(await values(of: worker.value { [log] in log.add(3) }), [3])
        expectEqual(log.entries, [1, 3])
        started.expect()
        waiting.expect()
    }

    @Test func concurrentJobsRunTogether() async {
        let worker = BackgroundWorker(label: "test", concurrency: 2)
        let meeting = DispatchSemaphore(value: 0)
        let waiting = worker.value { meeting.wait(timeout: .now() + 30) == .success }
        let arriving = worker.value {
            meeting.signal()
            return true
        }
        expectEqual(await values(of: waiting.merge(with: arriving)), [true, true])
    }

    /// The busy jobs spin, because Dispatch adds a thread to its pool for one that sleeps.
    @Test func busyWorkersHoldUpNoOther() async {
        let deadline = ContinuousClock.now + .seconds(30)
        let count = 4 * ProcessInfo.processInfo.activeProcessorCount
        let workers = (1...count).map { BackgroundWorker(label: "test \($0)") }
        let jobs = workers.map { [log] worker in
            worker.value {
                _ = log.add(1)
                while log.entries.count < count, ContinuousClock.now < deadline { sched_yield() }
                return log.entries.count == count
            }
        }
        expectEqual(await values(of: Publishers.MergeMany(jobs)), workers.map { _ in true })
    }

    private func values<Value: Sendable>(of publisher: some Publisher<Value, Never>) async -> [Value] {
        var token: AnyCancellable?
        defer { token?.cancel() }
        return await withCheckedContinuation { continuation in
            token = publisher.collect().sink { continuation.resume(returning: $0) }
        }
    }
}
