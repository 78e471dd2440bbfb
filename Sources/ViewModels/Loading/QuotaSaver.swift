import Providers
import Reactive

/// Waits before asking a service with a small allowance, so that a user who is only passing through the picker, or
/// is still typing, spends none of it.
@MainActor
struct QuotaSaver {
    /// A command has nothing to wait for.
    let isInteractive: Bool
    let scheduler: any Scheduler

    func delay<Value>(_ request: Answers<Value>) -> Answers<Value> {
        delay(request, by: .milliseconds(400))
    }

    /// A slow typist pauses between letters for longer than anyone does between choices. A later page is not typed.
    func delaySearch<Value>(_ request: Answers<Value>, page: Int) -> Answers<Value> {
        page == 1 ? delay(request, by: .milliseconds(650)) : request
    }

    private func delay<Value>(_ request: Answers<Value>, by wait: Duration) -> Answers<Value> {
        guard isInteractive else { return request }
        return Just(()).delay(for: wait, scheduler: scheduler).flatMap { request }
    }
}
