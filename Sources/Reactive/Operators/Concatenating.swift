extension Publisher {
    /// Continues with `publisher` once this one has finished.
    public func append(_ publisher: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            let carryOn = outlet.unlessFailed { outlet.forward(publisher, receiveCompletion: outlet.complete) }
            outlet.forward(self, receiveCompletion: carryOn)
        }
    }

    /// Continues with `elements` once this publisher has finished.
    public func append(_ elements: some Sequence<Output>) -> AnyPublisher<Output, Failure> {
        append(elements.publisher.setFailureType(to: Failure.self))
    }

    /// Continues with `elements` once this publisher has finished.
    public func append(_ elements: Output...) -> AnyPublisher<Output, Failure> {
        append(elements.publisher.setFailureType(to: Failure.self))
    }

    /// Runs `publisher` to its end before subscribing to this one.
    public func prepend(_ publisher: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        publisher.append(self)
    }

    /// Publishes `elements` before subscribing to this publisher.
    public func prepend(_ elements: some Sequence<Output>) -> AnyPublisher<Output, Failure> {
        elements.publisher.setFailureType(to: Failure.self).append(self)
    }

    /// Publishes `elements` before subscribing to this publisher.
    public func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> {
        elements.publisher.setFailureType(to: Failure.self).append(self)
    }
}
