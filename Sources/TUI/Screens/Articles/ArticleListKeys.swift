import Library
import ViewModels

/// What the keys do in a list of articles: to a range, to the selected article, or to the list.
@MainActor
struct ArticleListKeys {
    let list: ArticlesViewModel
    let router: Router

    func action(for command: KeyCommand, on row: ArticleRow?) -> Action? {
        guard let row else { return listAction(for: command) }
        var usual = articleAction(for: command, on: row) ?? listAction(for: command)
        // The hint line is left to the keys of a range.
        if list.range.isActive { usual?.hint = nil }
        return rangeAction(for: command) ?? usual
    }

    private func rangeAction(for command: KeyCommand) -> Action? {
        let range = list.range
        guard range.isActive else { return command == .selectRange ? Action { range.begin() } : nil }
        return switch command {
        case .selectRange: Action { range.end() }
        case .back: Action("end the range") { range.end() }
        case .toggleRead: Action("read", help: "mark the range as read, or unread") { range.toggleRead() }
        case .markAllRead: Action(help: "mark the range as read") { range.markRead() }
        case .save: Action("save", help: "save the range") { range.toggleSaved() }
        case .tag: Action("tag", help: "tag the range") { range.take { router.go(to: .tags($0)) } }
        case .openInBrowser: Action("browser") { range.open { router.go(to: .browser($0)) } }
        case .download: Action(help: "download the range") { range.takeAttached { router.go(to: .download($0)) } }
        case .pipe: Action(help: "pipe the range") { range.takeItems { router.go(to: .pipe($0)) } }
        case .user(let name): Action { range.takeItems { router.go(to: .userCommand(name, on: $0)) } }
        default: nil
        }
    }

    private func articleAction(for command: KeyCommand, on row: ArticleRow) -> Action? {
        switch command {
        case .open:
            return router.action("read", to: .article(row, in: list))
        case .markAndAdvance:
            return Action("mark, next", help: "mark read, go to next") { list.unreadFinder.markAndSelectUnread() }
        case .markAllRead:
            return router.action(to: .markRead(in: list))
        default:
            return router.action(for: command, onListed: row, in: list)
        }
    }

    private func listAction(for command: KeyCommand) -> Action? {
        let finder = list.unreadFinder
        let finds = finder.crossesLists || !list.rows.isEmpty
        return switch command {
        case .nextUnread where finds: Action("unread") { finder.selectUnread(going: .forward) }
        case .previousUnread where finds: Action { finder.selectUnread(going: .backward) }
        case .nextFeed where finder.crossesLists: Action { finder.selectList(going: .forward) }
        case .previousFeed where finder.crossesLists: Action { finder.selectList(going: .backward) }
        case .unreadOnly where list.choice != .unread:
            .toggleUnreadOnly(isOn: list.showsUnreadOnly) { list.showsUnreadOnly.toggle() }
        case .toggleOrder where list.order == .newestFirst: Action(help: "oldest first") { list.order = .oldestFirst }
        case .toggleOrder: Action(help: "newest first") { list.order = .newestFirst }
        case .toggleRows where list.rowStyle == .compact: Action(help: "roomy rows") { list.rowStyle = .roomy }
        case .toggleRows: Action(help: "one-line rows") { list.rowStyle = .compact }
        case .watch where list.watch != nil:
            Action(list.watch.map(NewsSection.watch) == list.choice ? "stop watching" : "watch") { list.toggleWatch() }
        case .edit: Route.editor(of: list.choice).map { router.action(to: $0) }
        case .addSource where list.sidebar?.followsAnything == false: router.action("follow", to: .addSource)
        case .mute: router.action(to: .mutes(offering: nil))
        default: nil
        }
    }
}
