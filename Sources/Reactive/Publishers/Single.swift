/// One result from callback code, worked out anew for each subscriber.
public struct Single<Output, Failure: Error>: Publisher {
    /// Takes the result. Only the first call counts.
    public typealias Promise = @MainActor (Result<Output, Failure>) -> Void

    private let start: @MainActor (@escaping Promise) -> any Cancellable

    /// Calls `start` on first demand. What it returns is cancelled if the subscriber cancels before the result.
    public init(_ start: @escaping @MainActor (@escaping Promise) -> any Cancellable) {
        self.start = start
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Outlet<Output, Failure>.open(to: subscriber) { outlet in
            var hasStarted = false
            outlet.onRequest { _ in
                guard !hasStarted else { return }
                hasStarted = true
                run(for: outlet)
            }
        }
    }

    private func run(for outlet: Outlet<Output, Failure>) {
        var isAnswered = false
        let work = start { result in
            isAnswered = true
            outlet.resolve(result)
        }
        outlet.lifetime.onEnd {
            if !isAnswered { work.cancel() }
        }
    }
}
