/// A publisher that fails at once.
public struct Fail<Output, Failure: Error>: Publisher {
    /// The failure that each subscriber gets.
    public let error: Failure

    /// Makes a publisher that fails with `error`.
    public init(error: Failure) {
        self.error = error
    }

    /// Makes a publisher that fails with `failure`, where the output type cannot be inferred.
    public init(outputType: Output.Type, failure: Failure) {
        error = failure
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Outlet<Output, Failure>.open(to: subscriber) { $0.complete(.failure(error)) }
    }
}
