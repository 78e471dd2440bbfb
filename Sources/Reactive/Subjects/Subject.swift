/// A publisher whose events are sent from outside.
@MainActor
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    /// Sends a value to the subscribers, in the order they joined.
    func send(_ value: Output)

    /// Ends the subject. Later sends are ignored, and later subscribers get only this completion.
    func send(completion: Subscribers.Completion<Failure>)
}

extension Subject where Output == Void {
    /// Sends a signal.
    public func send() {
        send(())
    }
}
