import Feeds
import Reactive

extension ListViewModel {
    /// Keeps the picker's list fresh for as long as this is subscribed to. A search is left alone. Each success
    /// emits how many rows it brought.
    func polling(every interval: Duration?, scheduler: any Scheduler) -> AnyPublisher<Int, Never> {
        $choice.removeDuplicates()
            .map { [unowned self] choice in
                pollOnce().keepingFresh(
                    every: interval, since: request.choice == choice ? date : nil, scheduler: scheduler)
            }
            .switchToLatest()
            .compactMap { try? $0.get() }
    }

    /// A load that is under way already counts as the poll.
    private func pollOnce() -> AnyPublisher<Int, ServiceError> {
        Deferred { [unowned self] () -> AnyPublisher<Int, ServiceError> in
            let (asked, known) = (request, Set(rows.map(\.id)))
            if !isLoading, source.question(in: request).search.isEmpty {
                load(PageRequest(number: 1, freshness: .latest, isPoll: true))
            }
            return $isLoading.filter { !$0 }.first().flatMap { [unowned self] _ in
                let arrivals = request == asked && !known.isEmpty ? rows.count { !known.contains($0.id) } : 0
                return (error.map(Result<Int, ServiceError>.failure) ?? .success(arrivals)).publisher
            }
        }
        .eraseToAnyPublisher()
    }
}
