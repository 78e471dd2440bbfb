import FoundationEssentials
import Library
import Reactive
import Sync
import TUI
import ViewModels

/// Reports how the sync stands, and whether the server lets the user in now.
@MainActor
struct AccountCheck {
    let state: AccountState
    /// This is nil if the server is not to be asked.
    let store: AccountStore?
    let now: Date

    func run() -> AnyPublisher<[Finding], Never> {
        guard let store else { return Just(findings(isMended: false)).eraseToAnyPublisher() }
        return store.verify(state.account).results().map { result in
            switch result {
            case .success: findings(isMended: true) + [Finding(.good, "login", "accepted")]
            case .failure(let failure): findings(isMended: false) + [Finding(.bad, "login", failure.message)]
            }
        }
    }

    private func findings(isMended: Bool) -> [Finding] {
        let facts = state.facts(at: now).map { Finding(.good, $0.label.lowercased(), $0.text) }
        let trouble = [
            state.account.warning.map { Finding(.note, "password", $0) },
            state.question.isEmpty ? nil : Finding(.note, "held", state.question),
            state.failure.map { Finding(isMended ? .note : .bad, "last attempt", $0) },
        ]
        return facts + trouble.compactMap(\.self)
    }
}
