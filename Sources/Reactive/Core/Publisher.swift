/// A source of values over time, which ends by finishing or failing.
@MainActor
public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    /// Hands `subscriber` one subscription, then the values it asks for, then at most one completion.
    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

extension Publisher {
    /// Attaches `subscriber` to this publisher.
    public func subscribe(_ subscriber: some Subscriber<Output, Failure>) {
        receive(subscriber: subscriber)
    }
}

/// The namespace of publishers that are made from other publishers.
public enum Publishers {}
