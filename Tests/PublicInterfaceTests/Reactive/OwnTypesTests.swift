import Foundation
import Reactive
import Testing

/// A client's own conformance to each protocol, which a new requirement would break.
@MainActor
struct OwnTypesTests {
    /// Counts upwards for as long as there is demand.
    private struct Counter: Publisher {
        typealias Output = Int
        typealias Failure = Never

        func receive<S: Subscriber>(subscriber: S) where S.Input == Int, S.Failure == Never {
            subscriber.receive(subscription: Counting(subscriber: subscriber))
        }
    }

    private final class Counting: Subscription {
        private var subscriber: (any Subscriber<Int, Never>)?
        private var count: Int = 0

        init(subscriber: any Subscriber<Int, Never>) {
            self.subscriber = subscriber
        }

        func request(_ demand: Subscribers.Demand) {
            var left = demand
            while left > .none, let subscriber {
                count += 1
                left = left - .max(1) + subscriber.receive(count)
            }
        }

        func cancel() {
            subscriber = nil
        }
    }

    /// Asks for nothing by itself.
    private final class Collector: Subscriber {
        typealias Input = Int
        typealias Failure = Never

        var subscription: (any Subscription)?
        var values: [Int] = []
        var completion: Subscribers.Completion<Never>?

        func receive(subscription: any Subscription) {
            self.subscription = subscription
        }

        func receive(_ input: Int) -> Subscribers.Demand {
            values.append(input)
            return .none
        }

        func receive(completion: Subscribers.Completion<Never>) {
            self.completion = completion
        }
    }

    /// Passes signals on only while it is connected.
    private final class Gate: Subject, ConnectablePublisher, Cancellable {
        typealias Output = Void
        typealias Failure = Never

        private let signals: PassthroughSubject<Void, Never> = PassthroughSubject()
        private(set) var isOpen: Bool = false

        func connect() -> any Cancellable {
            isOpen = true
            return self
        }

        func cancel() {
            isOpen = false
        }

        func send(_ value: Void) {
            if isOpen { signals.send() }
        }

        func send(completion: Subscribers.Completion<Never>) {
            signals.send(completion: completion)
        }

        func receive<S: Subscriber>(subscriber: S) where S.Input == Void, S.Failure == Never {
            signals.receive(subscriber: subscriber)
        }
    }

    /// Makes every wait half as long.
    private final class HastyScheduler: Scheduler {
        let base: TestScheduler = TestScheduler()

        var now: Duration { base.now * 2 }
        var date: Date { base.date }

        func schedule(after delay: Duration, _ work: @escaping @MainActor () -> Void) -> any Cancellable {
            base.schedule(after: delay / 2, work)
        }
    }

    private struct EagerWorker: Worker {
        func run<Value: Sendable, Failure: Error>(
            _ work: @escaping @Sendable () -> Result<Value, Failure>
        ) -> AnyPublisher<Value, Failure> {
            work().publisher
        }
    }

    private struct TextDecoder: TopLevelDecoder {
        typealias Input = String

        func decode<T: Decodable>(_ type: T.Type, from input: String) throws -> T {
            try JSONDecoder().decode(type, from: Data(input.utf8))
        }
    }

    @Test func aPublisherWorksWithTheOperators() {
        #expect(values(of: Counter().map { $0 * 10 }.prefix(3)) == [10, 20, 30])
    }

    @Test func aSubscriberSetsThePace() {
        let collector = Collector()
        [1, 2, 3].publisher.subscribe(collector)
        collector.subscription?.request(.max(2))
        #expect(collector.values == [1, 2] && collector.completion == nil)
        collector.subscription?.request(.unlimited)
        #expect(collector.values == [1, 2, 3] && collector.completion == .finished)
    }

    @Test func aConnectableSubjectConnectsAutomatically() {
        let gate = Gate()
        let connectable: any ConnectablePublisher<Void, Never> = gate
        var count = 0
        let subscription = connectable.autoconnect().sink { count += 1 }
        gate.send()
        subscription.cancel()
        #expect(count == 1 && !gate.isOpen)
    }

    @Test func aSchedulerDrivesTimers() {
        let hasty = HastyScheduler()
        let scheduler: any Scheduler = hasty
        let ticks = Recording(scheduler.timer(every: .seconds(2)).autoconnect())
        scheduler.schedule(after: .seconds(1)) { #expect(ticks.values.isEmpty) }
        hasty.base.advance(by: .seconds(2))
        #expect(ticks.values.count == 2 && ticks.values.last == scheduler.date)
    }

    @Test func aWorkerRunsWorkThatCannotFail() {
        let worker: any Worker = EagerWorker()
        #expect(values(of: worker.value { 1 }) == [1])
        #expect(values(of: worker.run { Result<Int, Fault>.success(2) }) == [2])
    }

    @Test func aDecoderTakesItsOwnInput() {
        #expect(values(of: Just("[1]").decode(type: [Int].self, decoder: TextDecoder())) == [[1]])
    }
}
