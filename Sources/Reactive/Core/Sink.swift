extension Publisher {
    /// Runs closures for every value and for the completion, until the token is cancelled or released.
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let inlet = Inlet<Output, Failure>()
        inlet.request(.unlimited)
        inlet.connect(to: self, receiveValue: receiveValue, receiveCompletion: receiveCompletion)
        return AnyCancellable(inlet)
    }
}

extension Publisher where Failure == Never {
    /// Runs a closure for every value, until the token is cancelled or released.
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }

    /// Writes every value to a property of `object`, which is held strongly until the subscription ends.
    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        sink { object[keyPath: keyPath] = $0 }
    }
}
