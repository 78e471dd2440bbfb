import Feeds
import FoundationEssentials
import Library
import Reactive
import ViewModels

/// How the sync stands, the question about feeds that are held, and the feeds that stay on this machine.
@MainActor
struct AccountDialog: DialogPresenter {
    let title: String = "Sync"
    let viewModel: AccountViewModel
    let router: Router

    private var state: AccountState { viewModel.state }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        for fact in state.facts(at: frame.now) { prose.addFact(fact.label, Line(fact.text), labelWidth: 11) }
        prose.addTrouble(with: state)
        return prose
    }

    /// The first item is never one that removes anything.
    var items: [DialogItem] {
        let question = [
            item("Keep them, here and on the server") { close { viewModel.settleHeldRemovals(removing: false) } },
            item("Remove them from both") { close { viewModel.settleHeldRemovals(removing: true) } },
        ]
        let usual = [
            item("Sync now") { close(viewModel.sync) },
            item("Log in again") { router.go(to: .accountForm) },
            removal,
        ]
        let local = state.localFeeds.enumerated().map { index, feed in
            DialogItem(
                id: "\(index)", title: Line(feed.name, style: .bold) + Line(" stays on this machine"),
                detail: Line(feed.reason, style: .dim)
            ) { _ in nil }
        }
        let notes = viewModel.notes.map {
            DialogItem(id: $0, title: Line($0, style: .italic), wrapsTitle: true) { _ in nil }
        }
        return (state.held.count > 0 ? question : []) + usual + notes + local
    }

    private var removal: DialogItem {
        guard viewModel.isAskingToRemove else {
            return item("Remove the account") { viewModel.isAskingToRemove = true }
        }
        return item("Choose again to remove it. Your feeds, articles and marks stay.") {
            close(viewModel.removeAccount)
        }
    }

    private func item(_ title: String, perform: @escaping @MainActor () -> Void) -> DialogItem {
        DialogItem(id: title, title: Line(title)) { $0 == .open ? Action("choose", perform: perform) : nil }
    }

    private func close(_ intent: () -> Void) {
        router.go(to: .closeDialog)
        intent()
    }
}

extension Prose {
    /// Why the last sync failed, and which feeds wait for the user's word.
    mutating func addTrouble(with state: AccountState) {
        addParagraph(state.failure.map { "✗ \($0)" }, style: .failure)
        for sentence in state.heldSentences { addParagraph(sentence, style: .warning) }
    }
}
