extension Publisher {
    /// Runs side effects as events pass, each before the event travels on.
    public func handleEvents(
        receiveSubscription: ((any Subscription) -> Void)? = nil,
        receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil,
        receiveCancel: (() -> Void)? = nil,
        receiveRequest: ((Subscribers.Demand) -> Void)? = nil
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            var hasCompleted = false
            outlet.lifetime.onEnd {
                if !hasCompleted { receiveCancel?() }
            }
            receiveSubscription?(outlet)

            let inlet = Inlet<Output, Failure>(during: outlet.lifetime)
            outlet.onRequest { demand in
                receiveRequest?(demand)
                inlet.request(demand)
            }
            inlet.connect(to: self) { value in
                receiveOutput?(value)
                outlet.send(value)
            } receiveCompletion: { completion in
                hasCompleted = true
                receiveCompletion?(completion)
                outlet.complete(completion)
            }
        }
    }
}
