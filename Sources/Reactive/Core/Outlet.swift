/// The downstream half of every publisher: the one place that keeps the promises made to a subscriber.
///
/// It counts demand, queues what cannot be delivered yet, completes at most once and is silent after a cancel.
/// Any call outward may call back, so each method changes its state before it makes one.
@MainActor
final class Outlet<Output, Failure: Error>: Subscription {
    private typealias Delivery = (value: Output, followUp: (() -> Void)?)

    /// The time during which input is wanted. It may end before the queue is empty.
    let lifetime: Lifetime = Lifetime()

    /// What the subscriber has asked for and not yet received.
    private(set) var demand: Subscribers.Demand = .none

    private var subscriber: (any Subscriber<Output, Failure>)?
    private var requestHandler: ((Subscribers.Demand) -> Void)?
    private var queue: Queue<Delivery> = Queue()
    private var completion: Subscribers.Completion<Failure>?
    private var isDraining: Bool = false

    var isOpen: Bool { !lifetime.hasEnded }

    private init(subscriber: any Subscriber<Output, Failure>) {
        self.subscriber = subscriber
    }

    /// Gives `subscriber` its subscription and then, unless it cancelled at once, runs `wire`.
    static func open(to subscriber: any Subscriber<Output, Failure>, _ wire: (Outlet) -> Void) {
        let outlet = Outlet(subscriber: subscriber)
        subscriber.receive(subscription: outlet)
        if outlet.isOpen { wire(outlet) }
    }

    // MARK: The subscriber's side

    func request(_ more: Subscribers.Demand) {
        precondition(more > .none, "A request must be for at least one value")
        demand += more
        let handler = requestHandler
        handler?(more)
        drain()
    }

    func cancel() {
        let released = (subscriber, queue)
        subscriber = nil
        queue = Queue()
        stopInput()
        withExtendedLifetime(released) {}
    }

    // MARK: The publisher's side

    /// Tells `handler` of the unmet demand and then of each addition. It replaces any earlier handler.
    func onRequest(_ handler: @escaping (Subscribers.Demand) -> Void) {
        guard isOpen else { return }
        requestHandler = handler
        if demand > .none { handler(demand) }
    }

    /// Delivers `value` now, or when there is demand, and then runs `followUp`.
    func send(_ value: Output, then followUp: (() -> Void)? = nil) {
        guard isOpen else { return }
        if queue.isEmpty, demand > .none {
            deliver((value, followUp))
        } else {
            queue.append((value, followUp))
        }
    }

    /// Sends `value` in place of any that are still waiting.
    func sendLatest(_ value: Output) {
        guard isOpen else { return }
        queue = Queue()
        send(value)
    }

    /// Sends `value` if there is demand, and otherwise loses it.
    func offer(_ value: Output) {
        if demand > .none { send(value) }
    }

    /// Sends a last value and finishes. Input stops first, so nothing can come between the two.
    func finish(with value: Output) {
        guard isOpen else { return }
        queue.append((value, nil))
        complete(.finished)
    }

    /// Ends the subscription. Finishing waits for the queue, whereas a failure drops it.
    func complete(_ completion: Subscribers.Completion<Failure>) {
        guard isOpen else { return }
        self.completion = completion
        if case .failure = completion { queue = Queue() }
        stopInput()
        drain()
    }

    // MARK: Delivery

    private func stopInput() {
        let handler = requestHandler
        requestHandler = nil
        lifetime.end()
        withExtendedLifetime(handler) {}
    }

    private func deliver(_ delivery: Delivery) {
        guard let subscriber else { return }
        demand -= .max(1)
        let more = subscriber.receive(delivery.value)
        if more > .none { request(more) }
        delivery.followUp?()
    }

    private func drain() {
        // A request made during delivery is met by the loop already running, which keeps the stack shallow.
        guard !isDraining else { return }
        isDraining = true
        while demand > .none, let delivery = queue.popFirst() {
            deliver(delivery)
        }
        isDraining = false

        guard queue.isEmpty, let completion, let subscriber else { return }
        self.subscriber = nil
        subscriber.receive(completion: completion)
    }
}

// MARK: Wiring to upstream publishers

extension Outlet {
    /// Subscribes to `upstream`, passing it the unmet demand and every later request.
    func relay<Upstream: Publisher>(
        _ upstream: Upstream,
        receiveValue: @escaping (Upstream.Output) -> Void,
        receiveCompletion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) {
        let inlet = Inlet<Upstream.Output, Upstream.Failure>(during: lifetime)
        onRequest(inlet.request)
        inlet.connect(to: upstream, receiveValue: receiveValue, receiveCompletion: receiveCompletion)
    }

    /// Relays the values of `upstream` unchanged, leaving its ending to the caller.
    func forward<Upstream: Publisher>(
        _ upstream: Upstream,
        receiveCompletion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) where Upstream.Output == Output {
        relay(upstream, receiveValue: { self.send($0) }, receiveCompletion: receiveCompletion)
    }

    /// Subscribes to `upstream` with unlimited demand, whatever the subscriber has asked for.
    func consume<Upstream: Publisher>(
        _ upstream: Upstream,
        receiveValue: @escaping (Upstream.Output) -> Void,
        receiveCompletion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) {
        let inlet = Inlet<Upstream.Output, Upstream.Failure>(during: lifetime)
        inlet.request(.unlimited)
        inlet.connect(to: upstream, receiveValue: receiveValue, receiveCompletion: receiveCompletion)
    }

    /// Sends the value and finishes, or fails.
    func resolve(_ result: Result<Output, Failure>) {
        switch result {
        case .success(let value): finish(with: value)
        case .failure(let error): complete(.failure(error))
        }
    }

    /// Makes the completion handler of one upstream among several: any failure ends them all.
    func unlessFailed(_ finished: @escaping () -> Void) -> (Subscribers.Completion<Failure>) -> Void {
        { completion in
            switch completion {
            case .finished: finished()
            case .failure: self.complete(completion)
            }
        }
    }
}
