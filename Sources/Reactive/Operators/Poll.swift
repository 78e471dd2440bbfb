extension Publisher {
    /// Subscribes to this publisher again and again, publishing its values and failures as results.
    ///
    /// Each wait starts when a round ends, so rounds never overlap and a machine that has slept catches up with one.
    /// A failure doubles the wait, up to `maximumBackoff` (16 intervals unless given), and a success resets it.
    public func poll(
        every interval: Duration,
        startingAfter delay: Duration = .zero,
        maximumBackoff: Duration? = nil,
        scheduler: any Scheduler
    ) -> AnyPublisher<Result<Output, Failure>, Never> {
        precondition(interval > .zero, "A polling interval must be positive")
        let longestWait = Swift.max(maximumBackoff ?? interval * 16, interval)
        let poller = Poller(request: self, interval: interval, longestWait: longestWait, scheduler: scheduler)
        return AnyPublisher { outlet in
            guard delay > .zero else { return poller.runRound(for: outlet, lastWait: interval) }
            scheduler.schedule(after: delay, during: outlet.lifetime) {
                poller.runRound(for: outlet, lastWait: interval)
            }
        }
    }
}

@MainActor
private struct Poller<Request: Publisher> {
    typealias Results = Outlet<Result<Request.Output, Request.Failure>, Never>

    let request: Request
    let interval: Duration
    let longestWait: Duration
    let scheduler: any Scheduler

    func runRound(for outlet: Results, lastWait: Duration) {
        outlet.relay(request) { value in
            outlet.send(.success(value))
        } receiveCompletion: { completion in
            var wait = interval
            if case .failure(let error) = completion {
                wait = min(lastWait * 2, longestWait)
                // Failures need no demand, so only the newest is kept for a subscriber that has none.
                outlet.sendLatest(.failure(error))
            }
            scheduler.schedule(after: wait, during: outlet.lifetime) { runRound(for: outlet, lastWait: wait) }
        }
    }
}
