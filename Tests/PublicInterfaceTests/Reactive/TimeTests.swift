import Foundation
import Reactive
import Testing

@MainActor
struct TimeTests {
    private let scheduler: TestScheduler = TestScheduler(date: Date(timeIntervalSince1970: 0))
    private let subject: PassthroughSubject<Int, Never> = PassthroughSubject()

    @Test func virtualTimeMovesWhenItIsAdvanced() {
        var events: [String] = []
        scheduler.schedule { events.append("soon") }
        scheduler.schedule(after: .seconds(3)) { events.append("later") }
        let ticking: any Cancellable = scheduler.schedule(every: .seconds(2)) { events.append("tick") }
        scheduler.advance()
        #expect(events == ["soon"])

        scheduler.advance(by: .seconds(4))
        ticking.cancel()
        scheduler.advance(by: .seconds(4))
        #expect(events == ["soon", "tick", "later", "tick"])
        #expect(scheduler.now == .seconds(8) && scheduler.date == Date(timeIntervalSince1970: 8))
        #expect(TestScheduler().date == Date(timeIntervalSince1970: 1_768_478_400))
    }

    @Test func deliveryCanBePutOff() {
        let next = Recording(subject.receive(on: scheduler))
        let late = Recording(subject.delay(for: .seconds(1), scheduler: scheduler))
        subject.send(1)
        #expect(next.values.isEmpty)
        scheduler.advance()
        #expect(next.values == [1] && late.values.isEmpty)
        scheduler.advance(by: .seconds(1))
        #expect(late.values == [1])
    }

    @Test func burstsAreThinned() {
        let recordings = [
            subject.debounce(for: .seconds(1), scheduler: scheduler),
            subject.throttle(for: .seconds(1), scheduler: scheduler, latest: true),
            subject.throttle(for: .seconds(1), scheduler: scheduler, latest: false),
        ].map { Recording($0) }
        for number in 1...3 {
            subject.send(number)
            scheduler.advance(by: .milliseconds(100))
        }
        scheduler.advance(by: .seconds(1))
        #expect(recordings.map(\.values) == [[3], [1, 3], [1, 2]])
    }

    @Test func aTimerTicksWhileItIsConnected() {
        let timer: TimerPublisher = scheduler.timer(every: .seconds(1))
        let ticks: Recording<TimerPublisher.Output, TimerPublisher.Failure> = Recording(timer)
        let connection: any Cancellable = timer.connect()
        scheduler.advance(by: .seconds(2))
        connection.cancel()
        scheduler.advance(by: .seconds(2))
        #expect(ticks.values.map(\.timeIntervalSince1970) == [1, 2])

        let automatic = Recording(timer.autoconnect())
        scheduler.advance(by: .seconds(1))
        #expect(automatic.values.map(\.timeIntervalSince1970) == [5])
    }

    @Test func aPollRepeatsAndBacksOff() {
        let steady = Recording(Just(1).poll(every: .seconds(1), scheduler: scheduler))
        let failing: AnyPublisher<Result<Int, Fault>, Never> = Fail(error: .first)
            .poll(every: .seconds(1), startingAfter: .seconds(1), maximumBackoff: .seconds(2), scheduler: scheduler)
        let failures = Recording(failing)
        scheduler.advance(by: .seconds(5))
        #expect(steady.values == Array(repeating: .success(1), count: 6))
        #expect(failures.values == Array(repeating: .failure(.first), count: 3))
    }

    @Test(.timeLimit(.minutes(1))) func realTimePasses() async throws {
        let scheduler = MainScheduler()
        await withCheckedContinuation { continuation in
            scheduler.schedule(after: .milliseconds(1)) { continuation.resume() }
        }
        #expect(scheduler.now >= .milliseconds(1) && abs(scheduler.date.timeIntervalSinceNow) < 60)
        #expect(try await firstValue(of: Just(1).receive(on: scheduler)) == 1)
    }

    @Test func anInlineWorkerAnswersOnTheSpot() {
        #expect(values(of: InlineWorker().value { 1 }) == [1])
        #expect(Recording(InlineWorker().run { Result<Int, Fault>.failure(.first) }).completion == .failure(.first))
    }

    @Test(.timeLimit(.minutes(1))) func aBackgroundWorkerLeavesTheMainThread() async throws {
        #expect(try await firstValue(of: BackgroundWorker(label: "one").value { Thread.isMainThread }) == false)
        let job = BackgroundWorker(label: "two", concurrency: 2).run { Result<Int, Fault>.success(2) }
        #expect(try await firstValue(of: job) == 2)
    }

    @Test func schedulersAndWorkersAreSendable() {
        requireSendable(BackgroundWorker.self)
        requireSendable(InlineWorker.self)
        requireSendable(MainScheduler.self)
        requireSendable(TestScheduler.self)
        requireSendable(TimerPublisher.self)
    }
}
