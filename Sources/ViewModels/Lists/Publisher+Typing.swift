import Reactive

/// How long the keys must be still before a search is sent.
enum TypingPause {
    case short
    /// This is longer than a slow typist leaves between letters, for a service whose quota each letter would spend.
    case long

    var duration: Duration { .milliseconds(self == .short ? 250 : 900) }
}

extension Publisher where Failure == Never {
    /// Holds a search back until typing pauses. The first request, and any with no search, pass at once.
    func debounceTyping<Choice>(for pause: TypingPause, scheduler: any Scheduler) -> AnyPublisher<Output, Never>
    where Output == ListRequest<Choice> {
        debounce(for: pause.duration, scheduler: scheduler)
            .merge(with: filter(\.search.isEmpty))
            .merge(with: first())
            .eraseToAnyPublisher()
    }
}
