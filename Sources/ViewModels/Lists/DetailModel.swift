import Feeds
import Reactive

/// One thing that is fetched when it is opened, such as a movie's details.
@MainActor
package final class DetailModel<Value: Sendable>: ObservableObject {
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
