import Feeds
import Reactive

/// A typed answer that has to be checked over the network, such as an address or an API key.
@MainActor
package class PromptViewModel: ObservableObject {
    package enum State: Equatable {
        case typing, checking, accepted
        case refused(ServiceError)
    }

    @Published package var text: String = ""
    @Published package private(set) var state: State = .typing

    private let submissions: PassthroughSubject<String, Never> = PassthroughSubject()

    init(check: @escaping @MainActor (String) -> AnyPublisher<Void, ServiceError>) {
        let checks = submissions.map { text in
            check(text).map { State.accepted }.catch { Just(State.refused($0)) }.prepend(.checking)
        }
        // An edit abandons the check of what was there before.
        checks.merge(with: $text.map { _ in Just(State.typing).eraseToAnyPublisher() })
            .switchToLatest()
            .assign(to: &$state)
    }

    package func submit() {
        let typed = text.collapsingSpaces
        if !typed.isEmpty { submissions.send(typed) }
    }
}
