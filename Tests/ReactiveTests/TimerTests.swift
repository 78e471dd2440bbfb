import Foundation
import Reactive
import Testing

@MainActor
struct TimerTests {
    private let scheduler: SleepingScheduler = SleepingScheduler()

    @Test func timerTicksOnlyWhileConnectedAndOnlyOnDemand() {
        let start = scheduler.date
        let timer = scheduler.timer(every: .seconds(10))
        let recorder = timer.map { $0.timeIntervalSince(start) }.record(demand: .max(1))
        scheduler.advance(by: .seconds(25))
        let connection = timer.connect()
        scheduler.advance(by: .seconds(20))
        recorder.request(5)
        scheduler.advance(by: .seconds(10))
        connection.cancel()
        scheduler.advance(by: .seconds(60))
        recorder.expect(.value(35), .value(55))
    }

    @Test func autoconnectRunsFromFirstToLastSubscriber() {
        let ticks = scheduler.timer(every: .seconds(10)).autoconnect().map { _ in scheduler.now.components.seconds }
        let first = ticks.record()
        scheduler.advance(by: .seconds(15))
        let second = ticks.record()
        first.cancel()
        scheduler.advance(by: .seconds(8))
        second.cancel()
        let third = ticks.record()
        scheduler.advance(by: .seconds(10))
        expectEqual([first.values, second.values, third.values], [[10], [20], [33]])
    }

    @Test func ticksMissedInSleepAreMadeUpWithOne() {
        let recorder = scheduler.timer(every: .seconds(10)).autoconnect()
            .map { _ in scheduler.now.components.seconds }
            .record()
        scheduler.sleep(for: .seconds(3))
        scheduler.advance(by: .seconds(9))
        scheduler.sleep(for: .seconds(9))
        scheduler.advance(by: .seconds(9))
        scheduler.sleep(for: .seconds(105))
        scheduler.advance(by: .seconds(10))
        expectEqual(recorder.values, [10, 21, 30, 135, 145])
    }
}
