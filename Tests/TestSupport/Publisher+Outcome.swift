import Feeds
import Reactive

/// All that a publisher has sent.
package struct Emissions<Output, Failure: Error> {
    package var values: [Output] = []
    package var failure: Failure?
}

extension Publisher {
    /// What a publisher that needs no waiting sends.
    package var outcome: Emissions<Output, Failure> {
        var outcome = Emissions<Output, Failure>()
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
    package func firstResult() async -> Result<Output, Failure> {
        var subscription: AnyCancellable?
        defer { subscription?.cancel() }
        return await withCheckedContinuation { continuation in
            subscription = results().first().sink { continuation.resume(returning: $0) }
        }
    }
}

extension Result {
    package var failure: Failure? {
        if case .failure(let error) = self { error } else { nil }
    }
}

private struct NotAnAddress: Error {
    let text: String
}

package func web(_ text: String) throws -> WebAddress {
    guard let address = WebAddress(text) else { throw NotAnAddress(text: text) }
    return address
}

/// Waits, for ten seconds at most, on something that real sockets and threads do.
@MainActor
package func eventually(_ condition: () -> Bool) async throws -> Bool {
    for _ in 0..<1000 where !condition() {
        try await Task.sleep(for: .milliseconds(10))
    }
    return condition()
}
