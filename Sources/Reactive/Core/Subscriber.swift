/// The receiver of a publisher's events, which sets the pace by stating its demand.
@MainActor
public protocol Subscriber<Input, Failure> {
    associatedtype Input
    associatedtype Failure: Error

    /// Takes the subscription through which to request values.
    func receive(subscription: any Subscription)

    /// Takes a value and returns how many more are wanted, on top of earlier requests.
    func receive(_ input: Input) -> Subscribers.Demand

    /// Takes the last event.
    func receive(completion: Subscribers.Completion<Failure>)
}

/// The link between one publisher and one subscriber.
@MainActor
public protocol Subscription: Cancellable {
    /// Asks for more values. Asking for none is a programmer error.
    func request(_ demand: Subscribers.Demand)
}

/// The namespace of the types that subscribers use.
public enum Subscribers {
    /// How a publisher ended.
    public enum Completion<Failure: Error>: Sendable {
        case finished
        case failure(Failure)
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
