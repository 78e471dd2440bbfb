import Reactive
import Testing

@MainActor
final class PollTests {
    private let scheduler: SleepingScheduler = SleepingScheduler()
    /// The second at which each request began.
    private var starts: [Int] = []

    @Test func roundsNeverOverlap() {
        let slow = request().delay(for: .seconds(25), scheduler: scheduler)
        let recorder = slow.poll(every: .seconds(10), scheduler: scheduler).record()
        scheduler.advance(by: .seconds(80))
        expectEqual(starts, [0, 35, 70])
        recorder.expect(.value(.success(1)), .value(.success(2)))
    }

    @Test func failuresDoubleTheWaitUpToTheLimitAndASuccessResetsIt() {
        let recorder = request(failing: [1, 2, 3, 4, 6])
            .poll(every: .seconds(10), maximumBackoff: .seconds(50), scheduler: scheduler)
            .record()
        scheduler.advance(by: .seconds(200))
        expectEqual(starts, [0, 20, 60, 110, 160, 170, 190, 200])
        expectEqual(Array(recorder.values[3...5]), [.failure(.first), .success(5), .failure(.first)])
    }

    @Test(arguments: [(Duration?.none, 16), (.zero, 1)])
    func backoffHasSensibleLimits(limit: Duration?, longestWait: Int) {
        _ = request(failing: Set(1...2000))
            .poll(every: .seconds(1), maximumBackoff: limit, scheduler: scheduler)
            .record()
        scheduler.advance(by: .seconds(1000))
        expectEqual(zip(starts.dropFirst(), starts).map { $0 - $1 }.max(), longestWait)
    }

    @Test func sleepIsCaughtUpWithOneRound() {
        _ = request().poll(every: .seconds(10), startingAfter: .seconds(3), scheduler: scheduler).record()
        scheduler.advance(by: .seconds(5))
        scheduler.sleep(for: .seconds(1000))
        scheduler.advance(by: .seconds(10))
        expectEqual(starts, [3, 1005, 1015])
    }

    @Test func roundsWaitForDemand() {
        let recorder = request().poll(every: .seconds(10), scheduler: scheduler).record(demand: .max(1))
        scheduler.advance(by: .seconds(100))
        recorder.request(1)
        expectEqual(starts, [0, 100])
    }

    @Test func cancelStopsTheRoundAndTheWait() {
        let source = NumberProbe()
        let polling = source.poll(every: .seconds(10), scheduler: scheduler)
        polling.record().cancel()
        let waiting = polling.record()
        source.finish()
        waiting.cancel()
        scheduler.advance(by: .seconds(100))
        source.expect(.request(.unlimited), .cancel, .subscribe, .request(.unlimited))
    }

    /// A request that answers with the number of its round.
    private func request(failing: Set<Int> = []) -> Single<Int, Fault> {
        Single { [self] promise in
            starts.append(Int(scheduler.now.components.seconds))
            promise(failing.contains(starts.count) ? .failure(.first) : .success(starts.count))
            return AnyCancellable {}
        }
    }
}
