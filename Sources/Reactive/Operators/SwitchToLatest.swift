extension Publisher where Output: Publisher, Output.Failure == Failure {
    /// Publishes the values of the newest publisher received, cancelling the one before it.
    public func switchToLatest() -> AnyPublisher<Output.Output, Failure> {
        followNewest()
    }

    fileprivate func followNewest() -> AnyPublisher<Output.Output, Failure> {
        AnyPublisher { outlet in
            var current: Inlet<Output.Output, Failure>?
            var isOuterFinished = false
            let childFinished = { (completion: Subscribers.Completion<Failure>) in
                guard case .finished = completion else { return outlet.complete(completion) }
                current = nil
                if isOuterFinished { outlet.complete(completion) }
            }
            let outerFinished = outlet.unlessFailed {
                isOuterFinished = true
                if current == nil { outlet.complete(.finished) }
            }
            let send = { (value: Output.Output) in outlet.send(value) }
            outlet.onRequest { demand in
                let inlet = current
                inlet?.request(demand)
            }
            outlet.lifetime.onEnd {
                let inlet = current
                inlet?.cancel()
            }
            outlet.consume(self) { child in
                guard outlet.isOpen else { return }
                let previous = current
                let inlet = Inlet<Output.Output, Failure>()
                current = inlet
                inlet.request(outlet.demand)
                // Should this bring a still newer child, that cancels `inlet` and it never connects.
                previous?.cancel()
                inlet.connect(to: child, receiveValue: send, receiveCompletion: childFinished)
            } receiveCompletion: { completion in
                outerFinished(completion)
            }
        }
    }
}

extension Publisher where Output: Publisher, Output.Failure == Never {
    /// Follows the newest of a series of publishers that cannot fail.
    public func switchToLatest() -> AnyPublisher<Output.Output, Failure> {
        map { $0.setFailureType(to: Failure.self) }.followNewest()
    }
}

extension Publisher where Output: Publisher, Failure == Never {
    /// Follows the newest publisher of a series that cannot itself fail.
    public func switchToLatest() -> AnyPublisher<Output.Output, Output.Failure> {
        setFailureType(to: Output.Failure.self).followNewest()
    }
}

extension Publisher where Output: Publisher, Failure == Never, Output.Failure == Never {
    /// Follows the newest publisher where nothing can fail.
    public func switchToLatest() -> AnyPublisher<Output.Output, Never> {
        followNewest()
    }
}
