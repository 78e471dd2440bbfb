/// The upstream half of every operator and sink: one subscription to one publisher.
///
/// It takes requests and a cancel before it is connected, because a synchronous publisher can run to its end before
/// `connect` returns. Demand always goes up as a request and is never also returned, so it is counted once.
@MainActor
final class Inlet<Input, Failure: Error>: Subscriber, Cancellable {
    private var valueHandler: ((Input) -> Void)?
    private var completionHandler: ((Subscribers.Completion<Failure>) -> Void)?
    private var subscription: (any Subscription)?
    private var requested: Subscribers.Demand = .none
    private var membership: (lifetime: Lifetime, key: Int)?
    private var isOpen: Bool = true

    /// Makes an inlet that is cancelled when `lifetime` ends.
    init(during lifetime: Lifetime? = nil) {
        guard let lifetime else { return }
        membership = (lifetime, lifetime.onEnd(cancel))
    }

    var receiver: Receiver<Input, Failure> {
        Receiver(
            receiveSubscription: { self.receive(subscription: $0) }, receiveValue: { self.receive($0) },
            receiveCompletion: { self.receive(completion: $0) })
    }

    func connect(
        to upstream: some Publisher<Input, Failure>,
        receiveValue: @escaping (Input) -> Void,
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        guard isOpen else { return }
        valueHandler = receiveValue
        completionHandler = receiveCompletion
        upstream.subscribe(self)
    }

    func request(_ demand: Subscribers.Demand) {
        guard isOpen, requested != .unlimited else { return }
        requested += demand
        let subscription = subscription
        subscription?.request(demand)
    }

    func cancel() {
        guard isOpen else { return }
        let subscription = subscription
        close()
        subscription?.cancel()
    }

    func receive(subscription: any Subscription) {
        guard isOpen, self.subscription == nil else { return subscription.cancel() }
        self.subscription = subscription
        if requested > .none { subscription.request(requested) }
    }

    func receive(_ input: Input) -> Subscribers.Demand {
        if isOpen, let valueHandler { valueHandler(input) }
        return .none
    }

    func receive(completion: Subscribers.Completion<Failure>) {
        guard isOpen else { return }
        let handler = completionHandler
        close()
        handler?(completion)
    }

    /// Releasing a closure can release a token that calls this inlet, so nothing is touched once `isOpen` is false.
    private func close() {
        isOpen = false
        if let (lifetime, key) = membership { lifetime.forget(key) }
        membership = nil
        subscription = nil
        valueHandler = nil
        completionHandler = nil
    }
}
