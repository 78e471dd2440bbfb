import Foundation
import Reactive
import Testing

@MainActor
struct TransformingTests {
    private let source: NumberProbe = NumberProbe()

    @Test func mapAndScanLeaveDemandAlone() {
        let recorder = source.map { $0 * 2 }.scan(1) { $0 + $1 }.record(demand: .max(2))
        source.send(1, 2)
        recorder.request(3)
        recorder.expect(.value(3), .value(7))
        source.expect(.request(.max(2)), .request(.max(3)))
    }

    @Test func eachSubscriptionHasItsOwnState() {
        let pipeline = numbers([1, 1]).removeDuplicates().scan(0) { $0 + $1 }
        pipeline.record().expect(.value(1), .finished)
        pipeline.record().expect(.value(1), .finished)
    }

    @Test func throwCancelsUpstreamAndThenFails() {
        var callsAtFailure: [NumberProbe.Call] = []
        let recorder = source.tryMap { _ -> Int in throw Fault.second }
            .handleEvents(receiveCompletion: { _ in callsAtFailure = source.calls })
            .record()
        source.send(1, 2)
        recorder.expect(.failed(.second))
        expectEqual(callsAtFailure.last, .cancel)
    }

    @Test func decodeFailsAtTheFirstBadDocument() {
        let documents = ["1", "{", "3"].publisher.map { Data($0.utf8) }
        documents.decode(type: Int.self, decoder: JSONDecoder()).record().expect(.value(1), .failed(nil))
    }

    @Test func eachDiscardAsksForOneMore() {
        let recorder = source.filter { $0 > 0 }.removeDuplicates().record(demand: .max(5))
        source.send(0, 1, 1, 2, 1)
        recorder.expect(.value(1), .value(2), .value(1))
        source.expect(.request(.max(5)), .request(.max(1)), .request(.max(1)))
    }

    @Test func duplicatesAreJudgedAgainstTheirPredecessor() {
        numbers([1, 2, 3, 5]).removeDuplicates { $1 - $0 == 1 }.record().expect(.value(1), .value(5), .finished)
    }

    @Test func nilIsAValueLikeAnyOther() {
        let optionals = [nil, nil, 1].publisher.filter { _ in true }.removeDuplicates()
        optionals.record().expect(.value(nil), .value(1), .finished)
    }

    @Test func dropFirstAsksForWhatItDrops() {
        let recorder = source.dropFirst(2).record(demand: .max(1))
        source.send(1, 2, 3)
        recorder.request(1)
        recorder.expect(.value(3))
        source.expect(.request(.max(3)), .request(.max(1)))
    }

    @Test func prefixCancelsUpstream() {
        source.prefix(0).record().expect(.finished)
        let recorder = source.prefix(1).record()
        source.send(1)
        recorder.expect(.value(1), .finished)
        source.expect(.request(.unlimited), .cancel)
    }

    @Test func reduceWaitsForTheEndAndForDemand() {
        let recorder = source.reduce(0) { $0 + $1 }.record(demand: .none)
        source.send(1, 2)
        source.finish()
        recorder.expect()
        recorder.request(1)
        recorder.expect(.value(3), .finished)
        source.expect(.request(.unlimited))
        numbers([]).reduce(7) { $0 + $1 }.record().expect(.value(7), .finished)
        numbers([1]).append(Fail(error: .first)).reduce(0) { $0 + $1 }.record().expect(.failed(.first))
        numbers(1...3).collect().record().expect(.value([1, 2, 3]), .finished)
    }

    @Test func appendHandsOverUnmetDemand() {
        let second = NumberProbe()
        let recorder = source.append(second).record(demand: .max(3))
        source.send(1)
        expectEqual(second.calls, [])
        source.finish()
        second.send(2)
        recorder.expect(.value(1), .value(2))
        second.expect(.request(.max(2)))
    }

    @Test func failureSkipsWhatIsAppended() {
        Fail<Int, Fault>(error: .first).append(source).record().expect(.failed(.first))
        expectEqual(source.calls, [])
    }

    @Test func oneArrayIsOneElementOfAPublisherOfArrays() {
        Just([1]).prepend([]).append([2, 3]).record().expect(.value([]), .value([1]), .value([2, 3]), .finished)
        expectEqual(Just(1).prepend([0]).append([2, 3]).record().values, [0, 1, 2, 3])
    }

    @Test func handleEventsSeesEachEvent() {
        var log: [String] = []
        let watched = source.handleEvents(
            receiveSubscription: { _ in log.append("subscription") },
            receiveOutput: { log.append("output \($0)") },
            receiveCompletion: { _ in log.append("completion") },
            receiveCancel: { log.append("cancel") },
            receiveRequest: { _ in log.append("request") }
        )
        watched.record().cancel()
        let recorder = watched.record()
        source.send(1)
        source.finish()
        recorder.cancel()
        expectEqual(log, ["subscription", "request", "cancel", "subscription", "request", "output 1", "completion"])
    }
}
