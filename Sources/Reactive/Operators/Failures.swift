extension Publisher {
    /// Converts the failure.
    public func mapError<E: Error>(_ transform: @escaping (Failure) -> E) -> AnyPublisher<Output, E> {
        let upstream = eraseToAnyPublisher()
        return AnyPublisher(attaching: { downstream in
            let receiver = Receiver<Output, Failure>(
                receiveSubscription: downstream.receiveSubscription, receiveValue: downstream.receiveValue
            ) { completion in
                switch completion {
                case .finished: downstream.receiveCompletion(.finished)
                case .failure(let error): downstream.receiveCompletion(.failure(transform(error)))
                }
            }
            upstream.attach(receiver)
        })
    }

    /// Turns a failure into a last value, and finishes.
    public func replaceError(with output: Output) -> AnyPublisher<Output, Never> {
        self.catch { _ in Just(output) }
    }

    /// Wraps each value in a success and turns a failure into a last value.
    public func results() -> AnyPublisher<Result<Output, Failure>, Never> {
        map(Result<Output, Failure>.success).catch { Just(.failure($0)) }
    }

    /// Continues after a failure with the publisher that `handler` returns.
    public func `catch`<P: Publisher>(
        _ handler: @escaping (Failure) -> P
    ) -> AnyPublisher<Output, P.Failure> where P.Output == Output {
        AnyPublisher { outlet in
            outlet.forward(self) { completion in
                switch completion {
                case .finished: outlet.complete(.finished)
                case .failure(let error): outlet.forward(handler(error), receiveCompletion: outlet.complete)
                }
            }
        }
    }

    /// Subscribes again at once after a failure, up to `retries` times.
    public func retry(_ retries: Int) -> AnyPublisher<Output, Failure> {
        AnyPublisher { resubscribe($0, retries: retries) }
    }

    private func resubscribe(_ outlet: Outlet<Output, Failure>, retries: Int) {
        // A synchronous failure goes round this loop, so no number of retries can overflow the stack.
        for remaining in (0...Swift.max(retries, 0)).reversed() {
            var isSubscribing = true
            var failedAtOnce = false
            outlet.forward(self) { completion in
                guard case .failure = completion, remaining > 0 else { return outlet.complete(completion) }
                guard isSubscribing else { return resubscribe(outlet, retries: remaining - 1) }
                failedAtOnce = true
            }
            isSubscribing = false
            guard failedAtOnce else { return }
        }
    }
}

extension Publisher where Failure == Never {
    /// Gives a publisher that cannot fail the failure type that its context needs.
    public func setFailureType<E: Error>(to failureType: E.Type) -> AnyPublisher<Output, E> {
        mapError { never -> E in }
    }
}
