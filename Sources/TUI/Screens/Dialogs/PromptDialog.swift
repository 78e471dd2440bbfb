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
    private let viewModel: PromptViewModel
    private let closing: AnyCancellable

    init(_ viewModel: AddSourceViewModel, router: Router) {
        self.init(
            title: "Add a source", placeholder: "example.com",
            explanation: "Type the address of a feed, or of a site that has one.", viewModel: viewModel, router: router)
    }

    init(_ viewModel: APIKeyViewModel, service: Service, router: Router) {
        let signUp = service.apiKey.map { "A key is free at \($0.signUpPage). " } ?? ""
        self.init(
            title: "\(service.name) key", placeholder: "Paste the key",
            explanation: "\(signUp)It is checked, and then stored where only you can read it.", viewModel: viewModel,
            router: router)
        isSecret = true
    }

    private init(title: String, placeholder: String, explanation: String, viewModel: PromptViewModel, router: Router) {
        self.title = title
        self.placeholder = placeholder
        self.explanation = explanation
        self.viewModel = viewModel
        closing = viewModel.$state.filter { $0 == .accepted }.sink { _ in router.go(to: .closeDialog) }
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    func textChanged(to text: String) {
        viewModel.text = text
    }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        switch viewModel.state {
        case .typing, .accepted:
            prose.add(Line(explanation, style: .dim))
        case .checking:
            prose.add(frame.makeSpinner() + Line(" Checking"))
        case .refused(let error):
            let cause = error.service.apiKey == nil ? nil : error.cause
            let sentences = [cause, error.message ?? error.cause].compactMap { $0 }
            prose.add(Line("✗ \(sentences.joined(separator: " "))", style: .failure), limit: 5)
        }
        return prose
    }

    func action(for command: KeyCommand) -> Action? {
        command == .open ? Action("check") { viewModel.submit() } : nil
    }
}
