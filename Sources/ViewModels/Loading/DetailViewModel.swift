import Feeds
import Providers
import Reactive

/// One thing that is fetched when its screen opens, such as a movie's details. Each such screen has a subclass.
@MainActor
package class DetailViewModel<Value: Sendable>: ObservableObject {
    /// The latest answer, which a later failure leaves in place.
    @Published package private(set) var answer: Answer<Value>?
    @Published private var state: LoadState = LoadState()

    package var isLoading: Bool { state.isLoading }
    package var error: ServiceError? { state.error }

    private let fetch: @MainActor (Freshness) -> Answers<Value>
    private let reloads: PassthroughSubject<Freshness, Never> = PassthroughSubject()
    private var cancellables: Set<AnyCancellable> = []

    init(fetch: @escaping @MainActor (Freshness) -> Answers<Value>) {
        self.fetch = fetch
        reloads.prepend(.recent)
            .map { fetch($0).loadEvents() }
            .switchToLatest()
            .sink { [unowned self] in apply($0) }
            .store(in: &cancellables)
    }

    package final func reload() {
        reloads.send(.latest)
    }

    /// Drops the answer, for when the question has changed.
    final func startAgain() {
        answer = nil
        reloads.send(.recent)
    }

    /// Fetches again at an interval, quietly: a failure stays in view until an answer comes.
    final func startPolling(every interval: Duration?, scheduler: any Scheduler) {
        let poll = fetch(.recent).map(LoadEvent.answered).append(.finished)
        $state.map(\.isLoading)
            .removeDuplicates()
            .map { isLoading in poll.keepFresh(every: isLoading ? nil : interval, since: nil, scheduler: scheduler) }
            .switchToLatest()
            .sink { [unowned self] result in
                switch result {
                case .success(let event): apply(event)
                case .failure(let error): apply(.failed(error))
                }
            }
            .store(in: &cancellables)
    }

    private func apply(_ event: LoadEvent<Value>) {
        if case .answered(let answer) = event { self.answer = answer }
        state.apply(event)
    }
}
