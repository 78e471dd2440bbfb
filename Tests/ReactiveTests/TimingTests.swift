import Reactive
import Testing

@MainActor
struct TimingTests {
    private let source: NumberProbe = NumberProbe()
    private let scheduler: TestScheduler = TestScheduler()

    @Test func debounceRestartsItsWaitAndDiscardsAtTheCompletion() {
        let recorder = source.debounce(for: .seconds(2), scheduler: scheduler).record()
        source.send(1)
        scheduler.advance(by: .seconds(1))
        source.send(2)
        scheduler.advance(by: .milliseconds(1999))
        recorder.expect()
        scheduler.advance(by: .milliseconds(1))
        source.send(3)
        source.finish()
        recorder.expect(.value(2))
        scheduler.advance()
        recorder.expect(.value(2), .finished)
    }

    @Test func debounceLosesAValueWithoutDemand() {
        let recorder = source.debounce(for: .seconds(1), scheduler: scheduler).record(demand: .none)
        source.send(1)
        scheduler.advance(by: .seconds(1))
        recorder.request(1)
        recorder.expect()
        source.expect(.request(.unlimited))
    }

    @Test(arguments: [false, true])
    func throttleGivesOneValueAnInterval(latest: Bool) {
        let recorder = source.throttle(for: .seconds(10), scheduler: scheduler, latest: latest)
            .map { [$0, Int(scheduler.now.components.seconds)] }
            .record(demand: .max(9))
        source.send(1)
        recorder.expect()
        scheduler.advance(by: .seconds(4))
        source.send(2, 3)
        scheduler.advance(by: .seconds(21))
        source.send(4)
        scheduler.advance(by: .seconds(1))
        source.send(5)
        source.finish()
        scheduler.advance(by: .seconds(60))
        recorder.expect(.value([1, 0]), .value([latest ? 3 : 2, 10]), .value([4, 25]), .value([5, 35]), .finished)
        source.expect(.request(.unlimited))
    }

    @Test func receiveOnDefersEverythingButTheSubscription() {
        let recorder = source.receive(on: scheduler).record(demand: .max(2)) { _ in .max(3) }
        source.send(1)
        recorder.expect()
        scheduler.advance()
        source.expect(.request(.max(2)), .request(.max(3)))
        source.send(2)
        source.fail(.first)
        recorder.expect(.value(1))
        scheduler.advance()
        recorder.expect(.value(1), .value(2), .failed(.first))
    }

    @Test func delayShiftsEachEventAndACancelDropsThoseOnTheirWay() {
        let recorder = source.delay(for: .seconds(2), scheduler: scheduler).record()
        source.send(1)
        scheduler.advance(by: .seconds(1))
        source.send(2)
        source.finish()
        recorder.expect()
        scheduler.advance(by: .seconds(1))
        recorder.cancel()
        scheduler.advance(by: .seconds(5))
        recorder.expect(.value(1))
    }
}
