import Reactive
import Testing

/// A publisher that logs what it is asked and sends what a test says, even without demand or after a cancel.
@MainActor
final class Probe<Output, Failure: Error>: Publisher {
    enum Call: Equatable {
        case subscribe
        case request(Subscribers.Demand)
        case cancel
    }

    private struct Link: Subscription {
        weak var probe: Probe?

        func request(_ demand: Subscribers.Demand) {
            probe?.calls.append(.request(demand))
        }

        func cancel() {
            probe?.calls.append(.cancel)
        }
    }

    private(set) var calls: [Call] = []
    private var subscriber: (any Subscriber<Output, Failure>)?

    var subscriptionCount: Int { calls.count { $0 == .subscribe } }

    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        calls.append(.subscribe)
        self.subscriber = subscriber
        offerSubscription()
    }

    func offerSubscription() {
        subscriber?.receive(subscription: Link(probe: self))
    }

    func send(_ values: Output...) {
        for value in values {
            let more = subscriber?.receive(value) ?? .none
            if more > .none { calls.append(.request(more)) }
        }
    }

    func finish() {
        subscriber?.receive(completion: .finished)
    }

    func fail(_ error: Failure) {
        subscriber?.receive(completion: .failure(error))
    }

    /// Checks that the log is one subscription followed by exactly `expected`.
    func expect(_ expected: Call..., sourceLocation: SourceLocation = #_sourceLocation) {
        expectEqual(calls, [.subscribe] + expected, sourceLocation: sourceLocation)
    }
}

typealias NumberProbe = Probe<Int, Fault>
