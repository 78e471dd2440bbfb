import Providers
import Reactive

/// Waits before asking a service with a small allowance, so that a user who is only passing through the picker
/// spends none of it.
@MainActor
struct QuotaSaver {
    /// A command has nothing to wait for.
    let isInteractive: Bool
    let scheduler: any Scheduler

    func delay<Value>(_ request: Answers<Value>) -> Answers<Value> {
        guard isInteractive else { return request }
        return Just(()).delay(for: .milliseconds(400), scheduler: scheduler).flatMap { request }
    }
}
