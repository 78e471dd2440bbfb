import Reactive
import Testing

@MainActor
struct PublisherTests {
    @Test func justWaitsForDemand() {
        let recorder = Just(1).record(demand: .none)
        recorder.expect()
        recorder.request(1)
        recorder.expect(.value(1), .finished)
    }

    @Test func cancellingJustDuringDeliverySuppressesItsCompletion() {
        let recorder = Just(1).record {
            $0.cancel()
            return .none
        }
        recorder.expect(.value(1))
    }

    @Test func endingsNeedNoDemand() {
        Empty<Int, Fault>().record(demand: .none).expect(.finished)
        Empty<Int, Fault>(completeImmediately: false).record().expect()
        Fail<Int, Fault>(error: .first).record(demand: .none).expect(.failed(.first))
        numbers([]).record(demand: .none).expect(.finished)
    }

    @Test func optionalsAndResults() {
        Int?.some(1).publisher.record().expect(.value(1), .finished)
        Int?.none.publisher.record().expect(.finished)
        Result<Int, Fault>.success(1).publisher.record().expect(.value(1), .finished)
        Result<Int, Fault>.failure(.first).publisher.record().expect(.failed(.first))
    }

    @Test func deferredRunsItsFactoryForEachSubscription() {
        var count = 0
        let deferred = Deferred {
            count += 1
            return Just(count)
        }
        expectEqual(count, 0)
        deferred.record().expect(.value(1), .finished)
        deferred.record().expect(.value(2), .finished)
    }

    @Test func futureStartsOnceAndReplaysItsFirstResult() {
        var promises: [Future<Int, Fault>.Promise] = []
        let future = Future<Int, Fault> { promises.append($0) }
        expectEqual(promises.count, 1)
        let cancelled = future.record()
        cancelled.cancel()
        let starved = future.record(demand: .none)
        promises[0](.success(1))
        promises[0](.success(2))
        starved.expect()
        starved.request(1)
        starved.expect(.value(1), .finished)
        cancelled.expect()
        future.record().expect(.value(1), .finished)
        expectEqual(promises.count, 1)
        Future<Int, Fault> { $0(.failure(.first)) }.record(demand: .none).expect(.failed(.first))
    }

    @Test func singleStartsOnFirstDemandAndStopsOnCancel() {
        var promises: [Single<Int, Fault>.Promise] = []
        var stops = 0
        let single = Single<Int, Fault> { promise in
            promises.append(promise)
            return AnyCancellable { stops += 1 }
        }
        let cancelled = single.record(demand: .none)
        expectEqual(promises.count, 0)
        cancelled.request(1)
        cancelled.request(1)
        expectEqual([promises.count, stops], [1, 0])
        cancelled.cancel()
        expectEqual(stops, 1)
        promises[0](.success(1))
        cancelled.expect()

        let answered = single.record()
        promises[1](.success(2))
        promises[1](.failure(.first))
        answered.expect(.value(2), .finished)
    }

    @Test func sequenceFinishesRightAfterItsLastElement() {
        let recorder = [1, nil].publisher.record(demand: .max(1))
        recorder.expect(.value(1))
        recorder.request(1)
        recorder.expect(.value(1), .value(nil), .finished)
    }

    @Test func requestingDuringDeliveryDoesNotDeepenTheStack() {
        let count = 50_000
        let queued = numbers(1...count).flatMap { Just($0) }
        let serial = numbers(1...count).flatMap(maxPublishers: .max(1)) { Just($0) }
        for source in [numbers(1...count), queued, serial] {
            let recorder = source.record(demand: .none) {
                $0.request(1)
                return .none
            }
            recorder.request(1)
            expectEqual(recorder.values == Array(1...count), true)
        }
    }

    @Test func cancelStopsAnEndlessSequence() {
        numbers(1...).prefix(2).record().expect(.value(1), .value(2), .finished)
        numbers(1...).share().first().record().expect(.value(1), .finished)
    }
}
