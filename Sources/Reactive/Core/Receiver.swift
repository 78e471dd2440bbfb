/// A subscriber as three closures. An operator that needs no queue only wraps them, and so adds one call to a value.
@MainActor
struct Receiver<Input, Failure: Error>: Subscriber {
    let receiveSubscription: (any Subscription) -> Void
    let receiveValue: (Input) -> Subscribers.Demand
    let receiveCompletion: (Subscribers.Completion<Failure>) -> Void

    func receive(subscription: any Subscription) {
        receiveSubscription(subscription)
    }

    func receive(_ input: Input) -> Subscribers.Demand {
        receiveValue(input)
    }

    func receive(completion: Subscribers.Completion<Failure>) {
        receiveCompletion(completion)
    }
}

extension Publisher {
    /// Makes an operator that turns each value into at most one, at once. `makeStep` runs for each subscription, and is
    /// given the way downstream. A step returns the further demand, which is one for a value that it drops.
    func step<T>(
        _ makeStep: @escaping (_ send: @escaping (T) -> Subscribers.Demand) -> (Output) -> Subscribers.Demand
    ) -> AnyPublisher<T, Failure> {
        let upstream = eraseToAnyPublisher()
        return AnyPublisher(attaching: { downstream in
            upstream.attach(
                Receiver(
                    receiveSubscription: downstream.receiveSubscription,
                    receiveValue: makeStep(downstream.receiveValue), receiveCompletion: downstream.receiveCompletion))
        })
    }
}
