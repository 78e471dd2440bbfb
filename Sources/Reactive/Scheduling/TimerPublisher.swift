import FoundationEssentials

/// Publishes the date at a steady interval while connected. A tick without demand is lost, and it never completes.
public struct TimerPublisher: ConnectablePublisher {
    public typealias Output = Date
    public typealias Failure = Never

    private let ticks: PassthroughSubject<Date, Never> = PassthroughSubject()
    private let connection: SharedConnection = SharedConnection()
    private let interval: Duration
    private let scheduler: any Scheduler

    fileprivate init(interval: Duration, scheduler: any Scheduler) {
        self.interval = interval
        self.scheduler = scheduler
    }

    public func connect() -> any Cancellable {
        let holder = Lifetime()
        connection.hold(during: holder) { lifetime in
            let ticking = scheduler.schedule(every: interval) { ticks.send(scheduler.date) }
            lifetime.onEnd(ticking.cancel)
        }
        return AnyCancellable(holder)
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Date, S.Failure == Never {
        ticks.subscribe(subscriber)
    }
}

extension Scheduler {
    /// Makes a timer whose first tick comes one `interval` after it is connected.
    public func timer(every interval: Duration) -> TimerPublisher {
        TimerPublisher(interval: interval, scheduler: self)
    }
}
