import Reactive
import Testing

enum Fault: Error {
    case first
    case second
}

typealias Numbers = AnyPublisher<Int, Fault>

/// One thing that a subscriber was told.
enum Event<Value: Equatable>: Equatable {
    case subscribed
    case value(Value)
    case finished
    case failed(Fault?)
}

/// A subscriber that keeps its whole history and asks for exactly what a test says.
@MainActor
final class Recorder<Input: Equatable, Failure: Error>: Subscriber {
    private(set) var history: [Event<Input>] = []
    private(set) var values: [Input] = []
    private(set) var subscription: (any Subscription)?
    private let initialDemand: Subscribers.Demand
    private let onValue: (Recorder) -> Subscribers.Demand

    init(demand: Subscribers.Demand, onValue: @escaping (Recorder) -> Subscribers.Demand) {
        initialDemand = demand
        self.onValue = onValue
    }

    func request(_ count: Int) {
        subscription?.request(.max(count))
    }

    func cancel() {
        subscription?.cancel()
    }

    /// Checks that the history is one subscription followed by exactly `events`.
    func expect(_ events: Event<Input>..., sourceLocation: SourceLocation = #_sourceLocation) {
        expectEqual(history, [.subscribed] + events, sourceLocation: sourceLocation)
    }

    func receive(subscription: any Subscription) {
        history.append(.subscribed)
        self.subscription = subscription
        if initialDemand > .none { subscription.request(initialDemand) }
    }

    func receive(_ input: Input) -> Subscribers.Demand {
        history.append(.value(input))
        values.append(input)
        return onValue(self)
    }

    func receive(completion: Subscribers.Completion<Failure>) {
        switch completion {
        case .finished: history.append(.finished)
        case .failure(let error): history.append(.failed(error as? Fault))
        }
    }
}

extension Publisher where Output: Equatable {
    func record(
        demand: Subscribers.Demand = .unlimited,
        onValue: @escaping (Recorder<Output, Failure>) -> Subscribers.Demand = { _ in .none }
    ) -> Recorder<Output, Failure> {
        let recorder = Recorder(demand: demand, onValue: onValue)
        subscribe(recorder)
        return recorder
    }
}

/// One expansion of `#expect` for all comparisons, because each expansion is slow to compile.
func expectEqual<Value: Equatable>(
    _ actual: Value,
    _ expected: Value,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    #expect(actual == expected, sourceLocation: sourceLocation)
}

@MainActor
func numbers(_ values: some Sequence<Int>) -> Numbers {
    values.publisher.setFailureType(to: Fault.self)
}
