import Reactive
import Testing

@MainActor
struct FailureTests {
    private let source: NumberProbe = NumberProbe()

    @Test func mapErrorConvertsOnlyTheFailure() {
        let recorder = source.mapError { _ in Fault.second }.record(demand: .max(1))
        source.send(1)
        source.fail(.first)
        recorder.expect(.value(1), .failed(.second))
        source.expect(.request(.max(1)))
    }

    @Test func replaceErrorWaitsForDemandAndFinishes() {
        let recorder = source.replaceError(with: 9).record(demand: .none)
        source.fail(.first)
        recorder.expect()
        recorder.request(1)
        recorder.expect(.value(9), .finished)
    }

    @Test func resultsEndWithTheFailure() {
        let recorder = source.results().record()
        source.send(1)
        source.fail(.first)
        recorder.expect(.value(.success(1)), .value(.failure(.first)), .finished)
    }

    @Test func catchHandsOverUnmetDemand() {
        let replacement = NumberProbe()
        let recorder = source.catch { _ in replacement }.record(demand: .max(3))
        source.send(1)
        source.fail(.first)
        replacement.send(2)
        replacement.fail(.second)
        recorder.expect(.value(1), .value(2), .failed(.second))
        replacement.expect(.request(.max(2)))
    }

    @Test func retryCarriesDemandOverAndGivesUp() {
        let recorder = source.retry(2).record(demand: .max(3))
        source.send(1)
        source.fail(.first)
        source.send(2)
        source.fail(.first)
        source.fail(.second)
        recorder.expect(.value(1), .value(2), .failed(.second))
        source.expect(.request(.max(3)), .subscribe, .request(.max(2)), .subscribe, .request(.max(1)))
    }

    @Test(arguments: [0, 50_000])
    func synchronousFailuresLoop(retries: Int) {
        var attempts = 0
        let failing = Deferred {
            attempts += 1
            return Fail<Int, Fault>(error: .first)
        }
        failing.retry(retries).record().expect(.failed(.first))
        expectEqual(attempts, retries + 1)
    }
}
