import Feeds
import Reactive
import Testing

/// All that a publisher has sent.
struct Outcome<Output, Failure: Error> {
    var values: [Output] = []
    var failure: Failure?
}

extension Publisher {
    /// What a publisher that needs no waiting sends.
    var outcome: Outcome<Output, Failure> {
        var outcome = Outcome<Output, Failure>()
        let subscription = results().sink { result in
            switch result {
            case .success(let value): outcome.values.append(value)
            case .failure(let error): outcome.failure = error
            }
        }
        subscription.cancel()
        return outcome
    }
}

extension Publisher where Output: Sendable {
    /// Waits for the first value or the failure.
    func firstResult() async -> Result<Output, Failure> {
        var subscription: AnyCancellable?
        defer { subscription?.cancel() }
        return await withCheckedContinuation { continuation in
            subscription = results().first().sink { continuation.resume(returning: $0) }
        }
    }
}

extension Result {
    var failure: Failure? {
        if case .failure(let error) = self { error } else { nil }
    }
}

func web(_ text: String) throws -> WebAddress {
    try #require(WebAddress(text))
}

/// Waits, for ten seconds at most, on something that real sockets and threads do.
@MainActor
func eventually(_ condition: () -> Bool) async throws -> Bool {
    for _ in 0..<1000 where !condition() {
        try await Task.sleep(for: .milliseconds(10))
    }
    return condition()
}
