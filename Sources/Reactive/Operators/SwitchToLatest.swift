extension Publisher where Output: Publisher, Output.Failure == Failure {
    /// Publishes the values of the newest publisher received, cancelling the one before it.
    public func switchToLatest() -> AnyPublisher<Output.Output, Failure> {
        followNewest()
    }

    fileprivate func followNewest() -> AnyPublisher<Output.Output, Failure> {
        AnyPublisher { outlet in
            var current: Inlet<Output.Output, Failure>?
            var isOuterFinished = false
            let childFinished = outlet.unlessFailed {
                current = nil
                if isOuterFinished { outlet.complete(.finished) }
            }
            let outerFinished = outlet.unlessFailed {
                isOuterFinished = true
                if current == nil { outlet.complete(.finished) }
            }
            outlet.consume(self) { child in
                let previous = current
                let inlet = Inlet<Output.Output, Failure>(during: outlet.lifetime)
                current = inlet
                outlet.onRequest(inlet.request)
                // Should this bring a still newer child, that cancels `inlet` and it never connects.
                previous?.cancel()
                inlet.connect(to: child, receiveValue: { outlet.send($0) }, receiveCompletion: childFinished)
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
