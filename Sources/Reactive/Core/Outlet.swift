/// The downstream half of every publisher: the one place that keeps the promises made to a subscriber.
///
/// It counts demand, queues what cannot be delivered yet, completes at most once and is silent after a cancel.
/// Any call outward may call back, so each method changes its state before it makes one.
///
/// What waits is kept in closures. Any other type that mentioned `Output` would be looked up at run time on each use.
@MainActor
final class Outlet<Output, Failure: Error>: Subscription {
    /// The time during which input is wanted. It may end before the queue is empty.
    let lifetime: Lifetime = Lifetime()

    /// What the subscriber has asked for and not yet received.
    private(set) var demand: Subscribers.Demand = .none

    private var valueHandler: ((Output) -> Subscribers.Demand)?
    private var completionHandler: ((Subscribers.Completion<Failure>) -> Void)?
    private var requestHandler: ((Subscribers.Demand) -> Void)?
    private var deliveries: Queue<() -> Void> = Queue()
    private var ending: (() -> Void)?
    private var isDraining: Bool = false

    var isOpen: Bool { !lifetime.hasEnded }

    private init(
        receiveValue: @escaping (Output) -> Subscribers.Demand,
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        valueHandler = receiveValue
        completionHandler = receiveCompletion
    }

    /// Gives `subscriber` its subscription and then, unless it cancelled at once, runs `wire`.
    static func open(to subscriber: some Subscriber<Output, Failure>, _ wire: (Outlet) -> Void) {
        let outlet = Outlet(
            receiveValue: { subscriber.receive($0) }, receiveCompletion: { subscriber.receive(completion: $0) })
        subscriber.receive(subscription: outlet)
        if outlet.isOpen { wire(outlet) }
    }

    /// Does the same for a subscriber that is closures already.
    static func open(for receiver: Receiver<Output, Failure>, _ wire: (Outlet) -> Void) {
        let outlet = Outlet(receiveValue: receiver.receiveValue, receiveCompletion: receiver.receiveCompletion)
        receiver.receiveSubscription(outlet)
        if outlet.isOpen { wire(outlet) }
    }

    // MARK: The subscriber's side

    func request(_ more: Subscribers.Demand) {
        precondition(more > .none, "A request must be for at least one value")
        demand += more
        let handler = requestHandler
        handler?(more)
        if !deliveries.isEmpty { drain() }
    }

    func cancel() {
        // The subscriber is let go last, because releasing it can call back.
        let released = (valueHandler, completionHandler, deliveries, ending)
        (valueHandler, completionHandler, deliveries, ending) = (nil, nil, Queue(), nil)
        stopInput()
        extendLifetime(released)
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
        if isReady {
            deliver(value, then: followUp)
        } else {
            deliveries.append { [unowned self] in deliver(value, then: followUp) }
        }
    }

    /// Sends `value` in place of any that are still waiting.
    func sendLatest(_ value: Output) {
        guard isOpen else { return }
        if !deliveries.isEmpty { deliveries = Queue() }
        send(value)
    }

    /// Sends `value` if there is demand, and otherwise loses it.
    func offer(_ value: Output) {
        if demand > .none { send(value) }
    }

    /// Sends a last value and finishes. Input stops first, so nothing can come between the two.
    func finish(with value: Output) {
        guard isOpen else { return }
        if isReady, !isDraining {
            stopInput()
            deliver(value, then: nil)
            end(with: .finished)
        } else {
            deliveries.append { [unowned self] in deliver(value, then: nil) }
            complete(.finished)
        }
    }

    /// Ends the subscription. Finishing waits for the queue, whereas a failure drops it.
    func complete(_ completion: Subscribers.Completion<Failure>) {
        guard isOpen else { return }
        ending = { [unowned self] in end(with: completion) }
        if case .failure = completion { deliveries = Queue() }
        stopInput()
        drain()
    }

    // MARK: Delivery

    private var isReady: Bool { demand > .none && deliveries.isEmpty }

    private func stopInput() {
        let handler = requestHandler
        requestHandler = nil
        lifetime.end()
        extendLifetime(handler)
    }

    private func deliver(_ value: Output, then followUp: (() -> Void)?) {
        guard let valueHandler else { return }
        if demand != .unlimited { demand -= .max(1) }
        let more = valueHandler(value)
        if more > .none, demand != .unlimited { request(more) }
        followUp?()
    }

    private func end(with completion: Subscribers.Completion<Failure>) {
        let (released, handler) = (valueHandler, completionHandler)
        (valueHandler, completionHandler) = (nil, nil)
        handler?(completion)
        extendLifetime(released)
    }

    private func drain() {
        // A request made during delivery is met by the loop already running, which keeps the stack shallow.
        guard !isDraining else { return }
        isDraining = true
        while demand > .none, let delivery = deliveries.popFirst() {
            delivery()
        }
        isDraining = false

        guard deliveries.isEmpty, let ending else { return }
        self.ending = nil
        ending()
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
