extension Publisher {
    /// Delivers values and the completion on a later turn of `scheduler`, in order.
    public func receive(on scheduler: any Scheduler) -> AnyPublisher<Output, Failure> {
        delay(for: .zero, scheduler: scheduler)
    }

    /// Delivers values and the completion `interval` late, in order.
    public func delay(for interval: Duration, scheduler: any Scheduler) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            outlet.relay(self) { value in
                scheduler.schedule(after: interval, during: outlet.lifetime) { outlet.send(value) }
            } receiveCompletion: { completion in
                scheduler.schedule(after: interval, during: outlet.lifetime) { outlet.complete(completion) }
            }
        }
    }

    /// Publishes a value once `dueTime` has passed without another. A completion discards the value that waits.
    public func debounce(for dueTime: Duration, scheduler: any Scheduler) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            var cancelWaiting: (() -> Void)?
            outlet.consume(self) { value in
                cancelWaiting?()
                cancelWaiting = scheduler.schedule(after: dueTime, during: outlet.lifetime) { outlet.offer(value) }
            } receiveCompletion: { completion in
                cancelWaiting?()
                scheduler.schedule(after: .zero, during: outlet.lifetime) { outlet.complete(completion) }
            }
        }
    }

    /// Publishes at most one value in each `interval`: the newest if `latest`, and otherwise the first.
    public func throttle(
        for interval: Duration,
        scheduler: any Scheduler,
        latest: Bool
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            var waiting: Output?
            var nextOpening = scheduler.now
            var heldCompletion: Subscribers.Completion<Failure>?
            let emit = {
                guard let value = waiting else { return }
                waiting = nil
                nextOpening = scheduler.now + interval
                outlet.offer(value)
                if let heldCompletion, waiting == nil { outlet.complete(heldCompletion) }
            }
            outlet.consume(self) { value in
                let isFirst = waiting == nil
                if isFirst || latest { waiting = .some(value) }
                if isFirst { scheduler.schedule(after: nextOpening - scheduler.now, during: outlet.lifetime, emit) }
            } receiveCompletion: { completion in
                if waiting == nil {
                    scheduler.schedule(after: .zero, during: outlet.lifetime) { outlet.complete(completion) }
                } else {
                    heldCompletion = completion
                }
            }
        }
    }
}
