/// A publisher of one value.
public struct Just<Output>: Publisher {
    public typealias Failure = Never

    /// The value that each subscriber gets.
    public let output: Output

    /// Makes a publisher of `output`.
    public init(_ output: Output) {
        self.output = output
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Never {
        Outlet<Output, Never>.open(to: subscriber) { $0.finish(with: output) }
    }
}
