import Feeds
import Reactive
import ViewModels

/// Lists the tags, with a tick beside those that the articles have. Choosing one puts it on or takes it off.
@MainActor
struct TagsDialog: DialogPresenter {
    let placeholder: String? = "Type a tag"
    let viewModel: TagsViewModel
    let router: Router

    var title: String {
        viewModel.articles.count == 1 ? "Tags" : "Tags of \(viewModel.articles.count.counting("article"))"
    }

    var fixedHeight: Int? { 13 }
    var changes: AnyPublisher<Void, Never> { viewModel.changes }
    var items: [DialogItem] { viewModel.options.map(item) }

    func textChanged(to text: String) {
        viewModel.text = text
    }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        if let refusal = viewModel.refusal {
            prose.add(Line("✗ \(refusal)", style: .failure))
        } else if viewModel.options.isEmpty {
            prose.add(Line("There are no tags yet. Any word will do, such as “later”.", style: .dim))
        }
        return prose
    }

    private func item(for option: TagsViewModel.Option) -> DialogItem {
        let box =
            switch option.coverage {
            case .noArticle: "[ ]"
            case .someArticles: "[-]"
            case .everyArticle: "[x]"
            }
        let use = option.total == 0 ? "new tag" : option.total.counting("article")
        let title = Line("\(box) #\(option.name.text)") + Line("  \(use)", style: .dim)
        let toggle = Action(option.coverage == .everyArticle ? "remove the tag" : "add the tag") {
            viewModel.toggle(option)
            router.go(to: .closeDialog)
        }
        return DialogItem(id: option.name.text, title: title) { $0 == .open ? toggle : nil }
    }
}
