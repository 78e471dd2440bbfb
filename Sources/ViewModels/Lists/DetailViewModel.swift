import Feeds
import Providers
import Reactive

/// One thing that is fetched when it is opened, such as a movie's details.
@MainActor
package final class DetailViewModel<Value: Sendable>: ObservableObject {
    /// The latest answer, which a later failure leaves in place.
    @Published package private(set) var answer: Answer<Value>?
    @Published private var state: LoadState = LoadState()

    private let reloads: PassthroughSubject<Freshness, Never> = PassthroughSubject()
    private var subscriptions: Set<AnyCancellable> = []

    init(fetch: @escaping @MainActor (Freshness) -> Answers<Value>) {
        reloads.prepend(.recent)
            .map { fetch($0).loadEvents() }
            .switchToLatest()
            .sink { [weak self] in self?.apply($0) }
            .store(in: &subscriptions)
    }

    /// Also asks again at an interval, quietly: a failure stays in view until an answer comes.
    convenience init(
        pollingEvery interval: Duration?, scheduler: any Scheduler,
        fetch: @escaping @MainActor (Freshness) -> Answers<Value>
    ) {
        self.init(fetch: fetch)
        let poll = fetch(.recent).map(LoadEvent.answered).append(.finished)
        $state.map(\.isLoading)
            .removeDuplicates()
            .map { isLoading in
                poll.keepingFresh(every: isLoading ? nil : interval, since: nil, scheduler: scheduler)
            }
            .switchToLatest()
            .sink { [weak self] result in
                switch result {
                case .success(let event): self?.apply(event)
                case .failure(let error): self?.apply(.failed(error))
                }
            }
            .store(in: &subscriptions)
    }

    package var value: Value? { answer?.value }
    package var isLoading: Bool { state.isLoading }
    package var error: ServiceError? { state.error }

    package func reload() {
        reloads.send(.latest)
    }

    private func apply(_ event: LoadEvent<Value>) {
        if case .answered(let answer) = event { self.answer = answer }
        state.apply(event)
    }
}
