/// The one bridge off the main actor.
@MainActor
public protocol Worker {
    /// Runs `work` on first demand and publishes its result on the main actor. Cancelling skips work that has not
    /// started and drops the result of work that has.
    func run<Value: Sendable, Failure: Error>(
        _ work: @escaping @Sendable () -> Result<Value, Failure>
    ) -> AnyPublisher<Value, Failure>
}

extension Worker {
    /// Runs work that cannot fail.
    public func value<Value: Sendable>(_ work: @escaping @Sendable () -> Value) -> AnyPublisher<Value, Never> {
        run { .success(work()) }
    }
}

/// A worker for tests, which runs each job on the spot.
public final class InlineWorker: Worker {
    /// Makes a worker.
    public init() {}

    public func run<Value: Sendable, Failure: Error>(
        _ work: @escaping @Sendable () -> Result<Value, Failure>
    ) -> AnyPublisher<Value, Failure> {
        Single { promise in
            promise(work())
            return AnyCancellable {}
        }
        .eraseToAnyPublisher()
    }
}
