import Reactive
import Testing

@MainActor
struct FlatteningTests {
    private let outer: Probe<NumberProbe, Fault> = Probe()
    private let first: NumberProbe = NumberProbe()
    private let second: NumberProbe = NumberProbe()

    @Test func flatMapAsksForAnotherChildAsEachFinishes() {
        let recorder = outer.flatMap(maxPublishers: .max(2)) { $0 }.record()
        outer.send(first, second)
        first.finish()
        outer.finish()
        second.send(1)
        recorder.expect(.value(1))
        second.finish()
        recorder.expect(.value(1), .finished)
        outer.expect(.request(.max(2)), .request(.max(1)))
        second.expect(.request(.unlimited))
    }

    @Test func concatMapRunsOneChildAtATimeAndFailsAfterTheLast() {
        let recorder = outer.concatMap { $0 }.record()
        outer.send(first)
        outer.expect(.request(.max(1)))
        first.send(1)
        first.finish()
        outer.send(second)
        outer.fail(.first)
        second.send(2)
        recorder.expect(.value(1), .value(2))
        second.finish()
        recorder.expect(.value(1), .value(2), .failed(.first))
    }

    @Test func flatMapQueuesOneValueForEachChildUnderFiniteDemand() {
        let recorder = outer.flatMap { $0 }.record(demand: .max(1))
        outer.send(first, second)
        first.send(1)
        second.send(2)
        first.expect(.request(.max(1)), .request(.max(1)))
        second.expect(.request(.max(1)))
        outer.finish()
        first.finish()
        second.finish()
        recorder.expect(.value(1))
        recorder.request(1)
        recorder.expect(.value(1), .value(2), .finished)
    }

    @Test func flatMapFailureDropsTheQueueAndCancelsTheRest() {
        let recorder = outer.flatMap { $0 }.record(demand: .none)
        outer.send(first, second)
        first.send(1)
        second.fail(.first)
        recorder.request(1)
        recorder.expect(.failed(.first))
        first.expect(.request(.max(1)), .cancel)
        outer.expect(.request(.unlimited), .cancel)
    }

    @Test func switchCancelsTheOldChildFirstAndHandsOverDemand() {
        var subscriptionsAtCancel: Int?
        let old = first.handleEvents(receiveCancel: { subscriptionsAtCancel = second.subscriptionCount })
        let children = Probe<Numbers, Fault>()
        let recorder = children.switchToLatest().record(demand: .max(3))
        children.send(old)
        first.send(1)
        children.send(second.eraseToAnyPublisher())
        first.send(8)
        first.fail(.first)
        children.finish()
        second.send(2)
        recorder.expect(.value(1), .value(2))
        second.finish()
        recorder.expect(.value(1), .value(2), .finished)
        expectEqual(subscriptionsAtCancel, 0)
        second.expect(.request(.max(2)))
    }

    @Test func switchFromInsideACancelKeepsTheNewestChild() {
        let children = Probe<Numbers, Fault>()
        let recorder = children.switchToLatest().record()
        children.send(first.handleEvents(receiveCancel: { children.send(second.eraseToAnyPublisher()) }))
        children.send(numbers([8]))
        second.send(1)
        recorder.expect(.value(1))
    }

    @Test(arguments: [false, true])
    func eitherFailureEndsASwitch(outerFails: Bool) {
        let recorder = outer.switchToLatest().record()
        outer.send(first)
        if outerFails { outer.fail(.first) } else { first.fail(.first) }
        recorder.expect(.failed(.first))
        expectEqual([first.calls.last == .cancel, outer.calls.last == .cancel], [outerFails, !outerFails])
    }

    @Test func neverFailingSidesNeedNoConversion() {
        Just(1).flatMap { Just($0) }.record().expect(.value(1), .finished)
        Just(Just(1)).switchToLatest().record().expect(.value(1), .finished)
    }
}
