extension Publisher {
    /// Turns each value into a publisher, and runs those one at a time. Unlike `flatMap`, it passes on a failure only
    /// after the work on the values before it, so a request that fails cannot cancel its own cached answer.
    package func concatMap<P: Publisher>(
        _ transform: @escaping (Output) -> P
    ) -> AnyPublisher<P.Output, Failure> where P.Failure == Failure {
        results().flatMap(maxPublishers: .max(1)) { result in result.publisher.flatMap(transform) }
    }
}
