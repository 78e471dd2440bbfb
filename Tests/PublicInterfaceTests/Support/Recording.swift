import Reactive

enum Fault: Error, Equatable {
    case first, second
}

/// All that a publisher has sent since this subscribed to it.
@MainActor
final class Recording<Output, Failure: Error> {
    private(set) var values: [Output] = []
    private(set) var completion: Subscribers.Completion<Failure>?
    private var subscription: AnyCancellable?

    init(_ publisher: some Publisher<Output, Failure>) {
        subscription = publisher.sink(
            receiveCompletion: { [unowned self] in completion = $0 },
            receiveValue: { [unowned self] in values.append($0) })
    }
}

/// What an operator sends at once. The parameter's type also pins what the operator returns.
@MainActor
func values<Output, Failure>(of publisher: AnyPublisher<Output, Failure>) -> [Output] {
    Recording(publisher).values
}

/// Waits for the first value of a publisher that works in real time.
@MainActor
func firstValue<Output: Sendable, Failure>(of publisher: some Publisher<Output, Failure>) async throws -> Output {
    var subscription: AnyCancellable?
    defer { subscription?.cancel() }
    return try await withCheckedThrowingContinuation { continuation in
        subscription = publisher.results().first().sink { continuation.resume(with: $0) }
    }
}
