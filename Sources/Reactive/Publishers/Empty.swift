/// A publisher of no values.
public struct Empty<Output, Failure: Error>: Publisher {
    private let completeImmediately: Bool

    /// Makes a publisher that finishes at once, or never.
    public init(
        completeImmediately: Bool = true,
        outputType: Output.Type = Output.self,
        failureType: Failure.Type = Failure.self
    ) {
        self.completeImmediately = completeImmediately
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Outlet<Output, Failure>.open(to: subscriber) { outlet in
            if completeImmediately { outlet.complete(.finished) }
        }
    }
}
