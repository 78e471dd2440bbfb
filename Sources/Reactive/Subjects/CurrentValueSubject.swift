/// A subject that holds its newest value and gives it to each new subscriber.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
    private let broadcaster: Broadcaster<Output, Failure> = Broadcaster()
    private var current: Output

    /// The newest value. Setting it sends it.
    public var value: Output {
        get { current }
        set { send(newValue) }
    }

    /// Makes a subject that holds `value`.
    public init(_ value: Output) {
        current = value
    }

    public func send(_ value: Output) {
        guard !broadcaster.isComplete else { return }
        current = value
        broadcaster.send(value)
    }

    public func send(completion: Subscribers.Completion<Failure>) {
        broadcaster.complete(completion)
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Outlet<Output, Failure>.open(to: subscriber) { outlet in
            broadcaster.add(outlet) { self.current }
        }
    }
}
