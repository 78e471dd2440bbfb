import Reactive
import Testing

@MainActor
struct CombiningTests {
    private let left: NumberProbe = NumberProbe()
    private let right: NumberProbe = NumberProbe()

    @Test func combineLatestWaitsForEverySide() {
        let recorder = left.combineLatest(right) { [$0, $1] }.record()
        left.send(1, 2)
        recorder.expect()
        right.send(10)
        left.send(3)
        left.finish()
        right.send(20)
        right.finish()
        recorder.expect(.value([2, 10]), .value([3, 10]), .value([3, 20]), .finished)
    }

    @Test func combineLatestKeepsOnlyTheNewestForAStarvedSubscriber() {
        let recorder = left.combineLatest(right).map { [$0, $1] }.record(demand: .max(2))
        left.send(1)
        right.send(10, 20)
        left.send(2, 3)
        recorder.request(5)
        recorder.expect(.value([1, 10]), .value([1, 20]), .value([3, 20]))
        left.expect(.request(.max(2)), .request(.max(1)), .request(.max(5)))
        right.expect(.request(.max(2)), .request(.max(5)))
    }

    @Test func combineLatestWithAnEmptySideFinishesWithTheOthers() {
        let recorder = left.combineLatest(numbers([])) { [$0, $1] }.record()
        left.send(1)
        recorder.expect()
        left.finish()
        recorder.expect(.finished)
    }

    @Test func combineLatestKeepsItsSidesInOrder() {
        Just(1).combineLatest(Just(2), Just(3), Just(4)) { [$0, $1, $2, $3] }.record()
            .expect(.value([1, 2, 3, 4]), .finished)
    }

    @Test func zipPairsByPositionUntilAFinishedSideRunsOut() {
        let recorder = left.zip(right).map { [$0, $1] }.record()
        left.send(1, 2)
        left.finish()
        right.send(10)
        recorder.expect(.value([1, 10]))
        right.send(20)
        recorder.expect(.value([1, 10]), .value([2, 20]), .finished)
        right.expect(.request(.unlimited), .cancel)
    }

    @Test func mergeSharesOneBudget() {
        let recorder = left.merge(with: right, numbers([])).record(demand: .max(2))
        right.send(1)
        left.send(2)
        right.send(3)
        right.finish()
        recorder.expect(.value(1), .value(2))
        recorder.request(1)
        recorder.expect(.value(1), .value(2), .value(3))
        left.finish()
        recorder.expect(.value(1), .value(2), .value(3), .finished)
        Publishers.MergeMany([Numbers]()).record(demand: .none).expect(.finished)
    }

    @Test func oneFailureEndsEverySide() {
        let combinations: [(NumberProbe, NumberProbe) -> Numbers] = [
            { $0.combineLatest($1) { first, _ in first } },
            { $0.zip($1).map { first, _ in first } },
            { $0.merge(with: $1) },
        ]
        for combine in combinations {
            let (healthy, failing) = (NumberProbe(), NumberProbe())
            let recorder = combine(healthy, failing).record()
            failing.fail(.first)
            recorder.expect(.failed(.first))
            healthy.expect(.request(.unlimited), .cancel)
        }
    }

    @Test func shareHoldsOneSubscriptionFromFirstToLastSubscriber() {
        let shared = left.share()
        expectEqual(left.calls, [])
        let early = shared.record()
        left.send(1)
        let late = shared.record()
        left.send(2)
        early.cancel()
        left.send(3)
        late.cancel()
        early.expect(.value(1), .value(2))
        late.expect(.value(2), .value(3))
        left.expect(.request(.unlimited), .cancel)

        let returning = shared.record()
        left.send(4)
        returning.expect(.value(4))
    }

    @Test func firstSubscriberAloneDrainsASharedSynchronousSource() {
        let shared = numbers(1...2).share()
        shared.record().expect(.value(1), .value(2), .finished)
        shared.record().expect(.finished)
    }
}
