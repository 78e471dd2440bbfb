/// One result, worked out once and replayed to every subscriber. For work that can be cancelled, use `Single`.
public final class Future<Output, Failure: Error>: Publisher {
    /// Takes the result. Only the first call counts.
    public typealias Promise = @MainActor (Result<Output, Failure>) -> Void

    private var result: Result<Output, Failure>?
    private var waiting: [Outlet<Output, Failure>] = []

    /// Starts the work at once.
    public init(_ attemptToFulfill: (@escaping Promise) -> Void) {
        attemptToFulfill { self.fulfill($0) }
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Outlet<Output, Failure>.open(to: subscriber) { outlet in
            if let result { return outlet.resolve(result) }
            waiting.append(outlet)
            outlet.lifetime.onEnd { self.waiting.removeAll { $0 === outlet } }
        }
    }

    private func fulfill(_ result: Result<Output, Failure>) {
        guard self.result == nil else { return }
        self.result = result
        for outlet in waiting {
            outlet.resolve(result)
        }
    }
}
