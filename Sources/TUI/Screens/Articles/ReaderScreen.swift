import Feeds
import FoundationEssentials
import Library
import Reactive
import ViewModels

/// One article, to read.
@MainActor
final class ReaderScreen: Screen {
    private let model: ReaderViewModel
    private let list: ListViewModel<NewsList>?
    private let context: ScreenContext
    private let pager: Pager = Pager()
    private let findField: TextField
    private let page: Memo<ReaderPage, Prose> = Memo()
    private var soughtQuery: String = ""

    init(_ entry: ArticleRow, from list: ListViewModel<NewsList>?, context: ScreenContext) {
        let model = ReaderViewModel(entry, services: context.services)
        self.model = model
        self.list = list
        self.context = context
        findField = TextField { model.query = $0 }
    }

    var changes: AnyPublisher<Void, Never> { model.changes.merge(with: model.text.changes) }
    var focusedField: TextField? { findField.isFocused ? findField : nil }

    var status: Status {
        Status(
            activity: model.text.isLoading ? "Fetching the article" : nil,
            position: pager.position)
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        frame.drawRule(in: area.removeTop(1))
        let findRow = area.removeTop(area.height > 12 || isFinding ? 1 : 0)
        let column = Pager.column(in: area)

        let content = ReaderPage(model, size: column.size, in: frame)
        pager.lay(
            out: page.value(for: content) {
                content.prose(keymap: context.keymap, opening: context.navigator.links.open)
            }, in: column)
        if soughtQuery != model.query {
            soughtQuery = model.query
            pager.reveal(.nearest, where: \.hasMatch)
        }
        pager.draw(in: column, on: &frame)
        if isFinding { drawFindField(in: Pager.column(in: findRow), on: &frame) }
    }

    func action(for command: KeyCommand) -> Action? {
        findAction(for: command) ?? turningAction(for: command) ?? articleAction(for: command)
            ?? pager.action(for: command)
    }

    private var isFinding: Bool { findField.isFocused || !model.query.isEmpty }

    private func drawFindField(in row: Rect, on frame: inout Frame) {
        var row = row
        if !model.query.isEmpty {
            let count = pager.count(where: \.hasMatch)
            frame.drawTrailing(Line(count == 0 ? "No match" : "in \(count.counting("line"))", style: .dim), in: &row)
        }
        frame.draw(Line("/", style: findField.isFocused ? .strongAccent : .dim), in: row.removeLeft(2))
        findField.draw(placeholder: "Find in this article", in: row, on: &frame)
    }

    private func findAction(for command: KeyCommand) -> Action? {
        switch command {
        case .search:
            Action("find") { [findField] in findField.isFocused = true }
        case .open where findField.isFocused, .back where findField.isFocused:
            Action("done") { [findField] in findField.isFocused = false }
        case .back where isFinding:
            Action("clear") { [self] in (findField.text, model.query) = ("", "") }
        case .nextMatch where isFinding:
            Action("match") { [pager] in pager.reveal(.next, where: \.hasMatch) }
        case .previousMatch where isFinding:
            Action { [pager] in pager.reveal(.previous, where: \.hasMatch) }
        default:
            nil
        }
    }

    private func articleAction(for command: KeyCommand) -> Action? {
        let links = model.text.value?.document.links ?? []
        return switch command {
        case .showLinks where !links.isEmpty:
            Action("links") { [context] in context.show(LinksDialog(links: links, context: context)) }
        case .refresh where model.entry.article.link != nil:
            Action { [model] in model.text.reload() }
        default:
            context.action(for: command, on: model.entry)
        }
    }

    private func turningAction(for command: KeyCommand) -> Action? {
        guard let list else { return nil }
        return switch command {
        case .nextArticle: Action("next, previous") { [self] in turn(to: list.step(from: model.entry, by: 1)) }
        case .previousArticle: Action { [self] in turn(to: list.step(from: model.entry, by: -1)) }
        case .readOn where pager.isAtEnd: Action { [self] in turn(to: list.stepToUnread(from: model.entry)) }
        default: nil
        }
    }

    private func turn(to entry: ArticleRow?) {
        guard let entry else { return context.services.notices.post("There are no more that way") }
        context.navigator.replace(with: ReaderScreen(entry, from: list, context: context))
    }
}

extension Line {
    fileprivate var hasMatch: Bool { spans.contains { $0.style.attributes.contains(.reverse) } }
}
