import FoundationEssentials

/// A clock that runs work on the main actor: never early, never inline, and in order when deadlines are equal.
@MainActor
public protocol Scheduler: AnyObject {
    /// The time since an arbitrary start. It keeps counting while the machine sleeps.
    var now: Duration { get }

    /// The wall clock.
    var date: Date { get }

    /// Runs `work` after `delay`. Dropping the result does not cancel it.
    @discardableResult
    func schedule(after delay: Duration, _ work: @escaping @MainActor () -> Void) -> any Cancellable
}

extension Scheduler {
    /// Runs `work` on a later turn. Dropping the result does not cancel it.
    @discardableResult
    public func schedule(_ work: @escaping @MainActor () -> Void) -> any Cancellable {
        schedule(after: .zero, work)
    }

    /// Runs `work` after each `interval`, without drift, until the result is cancelled. Runs that were missed, as when
    /// the machine sleeps, are made up with one.
    @discardableResult
    public func schedule(every interval: Duration, _ work: @escaping @MainActor () -> Void) -> any Cancellable {
        precondition(interval > .zero, "A repeating interval must be positive")
        let lifetime = Lifetime()
        schedule(at: now + interval, repeatingEvery: interval, during: lifetime, work)
        return lifetime
    }

    /// Runs `work` after `delay` unless `lifetime` ends first. Calling the result cancels this work alone.
    @discardableResult
    func schedule(after delay: Duration, during lifetime: Lifetime, _ work: @escaping () -> Void) -> () -> Void {
        var key: Int?
        let leaveLifetime = {
            if let key { lifetime.forget(key) }
        }
        let job = schedule(after: delay) {
            leaveLifetime()
            work()
        }
        key = lifetime.onEnd(job.cancel)
        return {
            leaveLifetime()
            job.cancel()
        }
    }

    private func schedule(
        at deadline: Duration,
        repeatingEvery interval: Duration,
        during lifetime: Lifetime,
        _ work: @escaping @MainActor () -> Void
    ) {
        schedule(after: deadline - now, during: lifetime) { [self] in
            let onBeat = deadline + interval
            schedule(at: onBeat > now ? onBeat : now + interval, repeatingEvery: interval, during: lifetime, work)
            work()
        }
    }
}

extension Lifetime: Cancellable {
    func cancel() {
        end()
    }
}
