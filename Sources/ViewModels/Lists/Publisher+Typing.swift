import Reactive

extension Publisher where Failure == Never {
    /// Holds a search back until typing pauses. The first request, and any with no search, pass at once.
    func debounceTyping<Choice>(scheduler: any Scheduler) -> AnyPublisher<Output, Never>
    where Output == ListRequest<Choice> {
        debounce(for: .milliseconds(250), scheduler: scheduler)
            .merge(with: filter(\.search.isEmpty))
            .merge(with: first())
            .eraseToAnyPublisher()
    }
}
