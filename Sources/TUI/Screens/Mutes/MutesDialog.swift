import Feeds
import Library
import Reactive
import ViewModels

/// Offers to mute a typed word or query, or the selected article's source, and lists the mutes so that they can be
/// lifted.
@MainActor
struct MutesDialog: DialogPresenter {
    let title: String = "Mute"
    let placeholder: String? = "Type a word or a query to mute, or choose below"
    let viewModel: MutesViewModel
    let router: Router

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    var items: [DialogItem] { viewModel.options.map(item) }

    func textChanged(to text: String) {
        viewModel.word = text
    }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        prose.addParagraph(viewModel.refusal, style: .failure)
        return prose
    }

    private func item(for option: MutesViewModel.Option) -> DialogItem {
        let toggle = Action(option.isMuted ? "unmute" : "mute") {
            viewModel.toggle(option)
            router.go(to: .closeDialog)
        }
        return DialogItem(id: option.mute.name, title: title(of: option)) { [viewModel] command in
            switch command {
            case .open: toggle
            case .nextTab where !option.isMuted: Action("for how long") { viewModel.chooseTerm(going: .forward) }
            case .previousTab where !option.isMuted: Action { viewModel.chooseTerm(going: .backward) }
            default: nil
            }
        }
    }

    private func title(of option: MutesViewModel.Option) -> Line {
        guard option.isMuted else { return Line("Mute \(viewModel.term.describe(option.mute))") }
        let end = option.expiry.map { " · until \(LocalTime($0).exactDate(seenFrom: LocalTime($0)))" }
        return Line("Unmute \(option.mute.name)") + Line(end ?? "", style: .dim)
    }
}
