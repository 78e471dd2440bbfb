import Feeds
import Reactive
import ViewModels

/// Asks for something that is checked before it is accepted, and closes once it is.
@MainActor
struct PromptDialog: DialogPresenter {
    let title: String
    let placeholder: String?
    private(set) var isSecret: Bool = false
    private let explanation: String
    private let model: PromptViewModel
    private let closing: AnyCancellable

    static func addSource(context: ScreenContext) -> PromptDialog {
        PromptDialog(
            title: "Add a source", placeholder: "example.com",
            explanation: "Type the address of a feed, or of a site that has one.",
            model: context.services.addSourcePrompt(), navigator: context.navigator)
    }

    static func key(for service: Service, context: ScreenContext) -> PromptDialog {
        let signUp = service.apiKey.map { "A key is free at \($0.signUpPage). " } ?? ""
        var dialog = PromptDialog(
            title: "\(service.name) key", placeholder: "Paste the key",
            explanation: "\(signUp)It is checked, and then stored where only you can read it.",
            model: context.services.keyPrompt(for: service), navigator: context.navigator)
        dialog.isSecret = true
        return dialog
    }

    private init(title: String, placeholder: String, explanation: String, model: PromptViewModel, navigator: Navigator)
    {
        self.title = title
        self.placeholder = placeholder
        self.explanation = explanation
        self.model = model
        closing = model.$state.filter { $0 == .accepted }.sink { [unowned navigator] _ in navigator.overlay = nil }
    }

    var changes: AnyPublisher<Void, Never> { model.changes }

    func textChanged(to text: String) {
        model.text = text
    }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        switch model.state {
        case .typing, .accepted:
            prose.add(Line(explanation, style: .dim))
        case .checking:
            prose.add(frame.spinner() + Line(" Checking"))
        case .refused(let error):
            let cause = error.service.apiKey == nil ? nil : error.cause
            let sentences = [cause, error.message ?? error.cause].compactMap { $0 }
            prose.add(Line("✗ \(sentences.joined(separator: " "))", style: .failure), limit: 5)
        }
        return prose
    }

    func action(for command: KeyCommand) -> Action? {
        command == .open ? Action("check") { model.submit() } : nil
    }
}

extension ScreenContext {
    /// A typed address is a real one, so a tab that fell back to the sample leaves it first.
    func promptForSource() {
        if case .fallback = navigator.app.current.origin { navigator.app.leaveSample() }
        show(PromptDialog.addSource(context: navigator.context))
    }
}
