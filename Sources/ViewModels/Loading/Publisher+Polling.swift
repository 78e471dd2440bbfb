import Feeds
import FoundationEssentials
import Reactive

extension Publisher where Failure == ServiceError {
    /// Polls for as long as it is subscribed to, first when what was fetched at `date` comes due.
    func keepFresh(
        every interval: Duration?, since date: Date?, scheduler: any Scheduler
    ) -> AnyPublisher<Result<Output, ServiceError>, Never> {
        guard let interval else { return Empty().eraseToAnyPublisher() }
        let age = date.map { Duration.seconds(Swift.max(0, scheduler.date.timeIntervalSince($0))) } ?? .zero
        return retryAfterWaking(scheduler: scheduler).poll(
            every: interval, startingAfter: Swift.max(.seconds(1), interval - age), maximumBackoff: interval * 4,
            scheduler: scheduler)
    }

    /// A machine that has just woken has no network for a moment, which should not cost it a doubled wait.
    private func retryAfterWaking(scheduler: any Scheduler) -> AnyPublisher<Output, ServiceError> {
        self.catch { error -> AnyPublisher<Output, ServiceError> in
            guard error.isUnreachable else { return Fail(error: error).eraseToAnyPublisher() }
            return Just(()).delay(for: .seconds(20), scheduler: scheduler).flatMap { self }
        }
    }
}
