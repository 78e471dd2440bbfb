import Feeds
import Reactive

/// A typed answer that has to be checked, such as an address or an API key.
@MainActor
package class PromptViewModel: ObservableObject {
    /// It emits to accept the answer. One that ends without emitting leaves the prompt open, for more to be asked.
    typealias Check = AnyPublisher<Void, ServiceError>

    package enum State: Equatable {
        case typing, checking, accepted
        case refused(ServiceError)
    }

    @Published package var text: String = ""
    @Published package private(set) var state: State = .typing

    private let keepsSpaces: Bool
    private let check: @MainActor (String) -> Check
    private let submissions: PassthroughSubject<Check, Never> = PassthroughSubject()

    /// Runs of spaces in the answer are made single unless `keepsSpaces` is set, as it is for a file's name.
    init(keepsSpaces: Bool = false, check: @escaping @MainActor (String) -> Check) {
        self.keepsSpaces = keepsSpaces
        self.check = check
        let checks = submissions.map { check in
            check.map { State.accepted }
                .append(.typing)
                .removeDuplicates { earlier, _ in earlier == .accepted }
                .catch { Just(State.refused($0)) }
                .prepend(.checking)
        }
        // An edit abandons the check of what was there before.
        checks.merge(with: $text.map { _ in Just(State.typing).eraseToAnyPublisher() })
            .switchToLatest()
            .assign(to: &$state)
    }

    package func submit() {
        let typed = keepsSpaces ? text.trimmed : text.collapsingSpaces
        if !typed.isEmpty { submit(check(typed)) }
    }

    /// Submits an answer that was chosen, and not typed.
    final func submit(_ check: Check) {
        submissions.send(check)
    }
}
