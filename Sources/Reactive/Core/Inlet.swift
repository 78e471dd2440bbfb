/// The upstream half of every operator and sink: one subscription to one publisher.
///
/// It takes requests and a cancel before it is connected, because a synchronous publisher can run to its end before
/// `connect` returns. Demand always goes up as a request and is never also returned, so it is counted once.
@MainActor
final class Inlet<Input, Failure: Error>: Subscriber, Cancellable {
    private typealias Handlers = (value: (Input) -> Void, completion: (Subscribers.Completion<Failure>) -> Void)

    private var handlers: Handlers?
    private var subscription: (any Subscription)?
    private var requested: Subscribers.Demand = .none
    private var leaveLifetime: (() -> Void)?
    private var isOpen: Bool = true

    /// Makes an inlet that is cancelled when `lifetime` ends.
    init(during lifetime: Lifetime? = nil) {
        guard let lifetime else { return }
        let key = lifetime.onEnd(cancel)
        leaveLifetime = { lifetime.forget(key) }
    }

    func connect(
        to upstream: some Publisher<Input, Failure>,
        receiveValue: @escaping (Input) -> Void,
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        guard isOpen else { return }
        handlers = (receiveValue, receiveCompletion)
        upstream.subscribe(self)
    }

    func request(_ demand: Subscribers.Demand) {
        guard requested != .unlimited else { return }
        requested += demand
        let subscription = subscription
        subscription?.request(demand)
    }

    func cancel() {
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
        let handler = handlers?.value
        handler?(input)
        return .none
    }

    func receive(completion: Subscribers.Completion<Failure>) {
        let handler = handlers?.completion
        close()
        handler?(completion)
    }

    private func close() {
        // Releasing a closure can release a token that cancels this inlet, so that waits until the state is settled.
        let released = (handlers, subscription)
        isOpen = false
        handlers = nil
        subscription = nil
        leaveLifetime?()
        leaveLifetime = nil
        withExtendedLifetime(released) {}
    }
}
