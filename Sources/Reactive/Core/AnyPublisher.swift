/// A publisher known only by its output and failure. Every operator returns one.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    private let attach: (any Subscriber<Output, Failure>) -> Void

    /// Hides the type of `publisher`.
    public init(_ publisher: some Publisher<Output, Failure>) {
        attach = { publisher.receive(subscriber: $0) }
    }

    /// Runs `wire` once for each subscription, so its local variables are that subscription's state.
    init(wiring wire: @escaping (Outlet<Output, Failure>) -> Void) {
        attach = { Outlet.open(to: $0, wire) }
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        attach(subscriber)
    }
}

extension Publisher {
    /// Hides this publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> {
        self as? AnyPublisher<Output, Failure> ?? AnyPublisher(self)
    }
}
