/// A publisher that is made afresh for each subscriber.
public struct Deferred<Source: Publisher>: Publisher {
    public typealias Output = Source.Output
    public typealias Failure = Source.Failure

    private let createPublisher: () -> Source

    /// Makes a publisher that calls `createPublisher` once for each subscription.
    public init(createPublisher: @escaping () -> Source) {
        self.createPublisher = createPublisher
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Outlet<Output, Failure>.open(to: subscriber) { outlet in
            outlet.forward(createPublisher(), receiveCompletion: outlet.complete)
        }
    }
}
