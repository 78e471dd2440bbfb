extension Publishers {
    /// Interleaves any number of publishers in arrival order, finishing when all have.
    public struct MergeMany<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        private let publishers: [Upstream]

        /// Merges the publishers given.
        public init(_ upstream: Upstream...) {
            publishers = upstream
        }

        /// Merges the publishers of a sequence.
        public init(_ upstream: some Sequence<Upstream>) {
            publishers = Array(upstream)
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            publishers.publisher
                .setFailureType(to: Failure.self)
                .interleave(.unlimited) { $0 }
                .subscribe(subscriber)
        }
    }
}

extension Publisher {
    /// Interleaves this publisher with another.
    public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        AnyPublisher(Publishers.MergeMany(eraseToAnyPublisher(), other.eraseToAnyPublisher()))
    }

    /// Interleaves this publisher with two others.
    public func merge(
        with second: some Publisher<Output, Failure>,
        _ third: some Publisher<Output, Failure>
    ) -> AnyPublisher<Output, Failure> {
        merge(with: second).merge(with: third)
    }
}
