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
    private var offers: @MainActor () -> [DialogItem] = { [] }
    /// What stands in place of the explanation while there is something to choose.
    private var question: @MainActor () -> String? = { nil }
    private let closing: AnyCancellable

    /// `onAccept` has to close the dialog, or put another in its place.
    init(_ viewModel: AddSourceViewModel, onAccept: @escaping @MainActor () -> Void) {
        self.init(
            title: "Add a source", placeholder: "example.com",
            explanation: """
                Type the address of a feed, a site, a channel or a podcast, or @name@host. To import an OPML or \
                newsboat file, type its path or drop it here.
                """, viewModel: viewModel, onAccept: onAccept)
        question = { viewModel.choices.isEmpty ? nil : "It has \(viewModel.choices.count) feeds. Choose one." }
        offers = {
            guard let path = viewModel.offeredList else {
                return viewModel.choices.map { choice in DialogItem(choice) { viewModel.choose(choice) } }
            }
            let action = Action("import") { viewModel.importOfferedList() }
            return [
                DialogItem(id: path, title: Line("Import newsboat's feeds from \(path)")) { $0 == .open ? action : nil }
            ]
        }
    }

    init(_ viewModel: APIKeyViewModel, service: Service, router: Router) {
        let signUp = service.apiKey.map { "A key is free at \($0.signUpPage). " } ?? ""
        self.init(
            title: "\(service.name) key", placeholder: "Paste the key",
            explanation: "\(signUp)It is checked, and then stored where only you can read it.", viewModel: viewModel,
            onAccept: { router.go(to: .closeDialog) })
        isSecret = true
    }

    private init(
        title: String, placeholder: String, explanation: String, viewModel: PromptViewModel,
        onAccept: @escaping @MainActor () -> Void
    ) {
        self.title = title
        self.placeholder = placeholder
        self.explanation = explanation
        self.viewModel = viewModel
        closing = viewModel.$state.filter { $0 == .accepted }.sink { _ in onAccept() }
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }
    var items: [DialogItem] { offers() }

    func textChanged(to text: String) {
        viewModel.text = text
    }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        switch viewModel.state {
        case .typing, .accepted:
            prose.add(question().map { Line($0) } ?? Line(explanation, style: .dim))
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

extension DialogItem {
    fileprivate init(_ choice: FeedChoice, follow: @escaping @MainActor () -> Void) {
        let address = choice.address.withoutLogin.text
        let detail = choice.title == nil ? nil : Line(address, style: .dim)
        let action = Action("follow") { follow() }
        self.init(id: address, title: Line(choice.title ?? address), detail: detail) { $0 == .open ? action : nil }
    }
}
