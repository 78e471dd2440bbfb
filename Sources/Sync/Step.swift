import Library
import Reactive

extension AnyPublisher where Failure == SyncFailure {
    static func just(_ value: Output) -> Self {
        Just(value).setFailureType(to: SyncFailure.self)
    }

    static func fail(_ failure: SyncFailure) -> Self {
        Fail(error: failure).eraseToAnyPublisher()
    }

    /// Goes on to the next step once this one has succeeded.
    func then<Next>(_ next: @escaping (Output) -> Step<Next>) -> Step<Next> {
        flatMap(next)
    }

    /// Goes on to the library once this step has succeeded.
    func record<Next>(_ next: @escaping (Output) -> Library.Call<Next>) -> Step<Next> {
        flatMap { next($0).step }
    }

    /// Takes another step in place of a failure of one of these kinds.
    func recover(from kinds: Set<SyncFailure.Kind>, _ other: @escaping (SyncFailure) -> Self) -> Self {
        self.catch { kinds.contains($0.kind) ? other($0) : .fail($0) }
    }
}

extension AnyPublisher where Failure == LibraryError {
    var step: Step<Output> { mapError(SyncFailure.init) }
}

extension Array {
    /// Takes a step for each element in turn, until one fails.
    @MainActor
    func inTurn(_ step: @escaping (Element) -> Step<Void>) -> Step<Void> {
        publisher.flatMap(maxPublishers: .max(1), step).reduce(()) { _, _ in }
    }
}
