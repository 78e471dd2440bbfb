import Feeds
import Reactive

extension ListModel {
    /// Keeps the picker's list fresh for as long as this is subscribed to. A search is left alone.
    func polling(every interval: Duration?, scheduler: any Scheduler) -> AnyPublisher<Void, Never> {
        $choice.removeDuplicates()
            .map { [unowned self] choice in
                pollOnce().keepingFresh(
                    every: interval, since: request.choice == choice ? date : nil, scheduler: scheduler)
            }
            .switchToLatest()
            .map { _ in }
    }

    /// A load that is under way already counts as the poll.
    private func pollOnce() -> AnyPublisher<Void, ServiceError> {
        Deferred { [unowned self] () -> AnyPublisher<Void, ServiceError> in
            if !isLoading, source.question(in: request).search.isEmpty {
                load(PageRequest(number: 1, freshness: .latest, isPoll: true))
            }
            return $isLoading.filter { !$0 }.first().flatMap { [unowned self] _ in
                (error.map(Result<Void, ServiceError>.failure) ?? .success(())).publisher
            }
        }
        .eraseToAnyPublisher()
    }
}
