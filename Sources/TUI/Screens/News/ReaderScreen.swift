import Feeds
import ViewModels

/// One article, to read.
@MainActor
final class ReaderScreen: Screen {
    private let article: Article
    private let list: ListModel<NewsList>
    private let context: ScreenContext
    private let pager: Pager = Pager()

    init(_ article: Article, from list: ListModel<NewsList>, context: ScreenContext) {
        self.article = article
        self.list = list
        self.context = context
    }

    var status: Status { Status(credit: list.source.service.credit, position: pager.position) }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        frame.drawRule(in: area.removeTop(1))
        area.removeTop(area.height > 12 ? 1 : 0)
        let column = Pager.column(in: area)
        var prose = Prose(article, width: column.width, now: frame.now)
        prose.addParagraph(article.link?.text, style: .link)
        pager.draw(prose, in: column, on: &frame)
    }

    func action(for command: Command) -> Action? {
        switch command {
        case .nextArticle: turning(by: 1)
        case .previousArticle: turning(by: -1)
        case .readOn where pager.isAtEnd: turning(by: 1)
        default: pager.action(for: command) ?? context.action(for: command, link: article.link)
        }
    }

    private func turning(by offset: Int) -> Action? {
        guard let index = list.selection.map({ $0 + offset }), list.rows.indices.contains(index) else { return nil }
        return Action("next, previous") { [list, context] in
            list.select(index)
            context.navigator.replace(with: ReaderScreen(list.rows[index], from: list, context: context))
        }
    }
}
