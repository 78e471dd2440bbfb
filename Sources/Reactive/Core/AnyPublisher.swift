/// A publisher known only by its output and failure. Every operator returns one.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    /// Subscribes a receiver, which must end in an inlet: a step may cancel, and its value then still goes on.
    let attach: (Receiver<Output, Failure>) -> Void

    /// Hides the type of `publisher`.
    public init(_ publisher: some Publisher<Output, Failure>) {
        attach = { publisher.receive(subscriber: $0) }
    }

    /// Runs `wire` once for each subscription, so its local variables are that subscription's state.
    init(wiring wire: @escaping (Outlet<Output, Failure>) -> Void) {
        attach = { Outlet.open(for: $0, wire) }
    }

    init(attaching attach: @escaping (Receiver<Output, Failure>) -> Void) {
        self.attach = attach
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        if let inlet = subscriber as? Inlet<Output, Failure> { return attach(inlet.receiver) }
        Outlet.open(to: subscriber) { outlet in outlet.forward(self, receiveCompletion: outlet.complete) }
    }
}

extension Publisher {
    /// Hides this publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> {
        // A cast that fails is slow, and comparing the types is not.
        guard Self.self == AnyPublisher<Output, Failure>.self, let erased = self as? AnyPublisher<Output, Failure>
        else { return AnyPublisher(self) }
        return erased
    }
}
