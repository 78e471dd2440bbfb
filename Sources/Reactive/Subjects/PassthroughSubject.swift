/// A subject that remembers nothing: a subscriber without demand misses the value.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
    private let broadcaster: Broadcaster<Output, Failure> = Broadcaster()

    /// Makes a subject with no subscribers.
    public init() {}

    public func send(_ value: Output) {
        broadcaster.send(value)
    }

    public func send(completion: Subscribers.Completion<Failure>) {
        broadcaster.complete(completion)
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Outlet<Output, Failure>.open(to: subscriber) { broadcaster.add($0) }
    }
}
