import Feeds
import Library
import Providers
import ViewModels

/// What the keys do on Today. A row takes those that it takes in its own tab.
@MainActor
struct TodayKeys {
    let viewModel: TodayViewModel
    let router: Router

    func action(for command: KeyCommand) -> Action? {
        viewModel.selectedRow.flatMap { action(for: command, on: $0) } ?? tabAction(for: command)
    }

    private func action(for command: KeyCommand, on row: TodayRow) -> Action? {
        switch (command, row) {
        case (.open, .story(let row, _)), (.open, .rarity(let row)):
            router.action("read", to: .article(row, in: nil))
        case (.markAndAdvance, .story), (.markAndAdvance, .rarity), (.markAndAdvance, .hackerNews):
            Action(help: "mark read, go to next") { viewModel.markAndSelectUnread() }
        case (_, .story(let row, _)), (_, .rarity(let row)):
            router.action(for: command, onListed: row, in: viewModel)
        case (.open, .watch(let entry)):
            router.action("open", to: .watch(entry.watch))
        case (_, .watch):
            nil
        case (_, .hackerNews(let row)):
            router.action(for: command, on: row, marker: viewModel)
        case (_, .movie(let release)):
            router.action(for: command, on: release.movie, among: nil, marker: viewModel)
        }
    }

    private func tabAction(for command: KeyCommand) -> Action? {
        let hasRows = !viewModel.rows.isEmpty
        return switch command {
        case .markAllRead where hasRows: Action("done", help: "done with all of this") { viewModel.markDone() }
        case .nextUnread where hasRows: Action { viewModel.selectUnread(going: .forward) }
        case .previousUnread where hasRows: Action { viewModel.selectUnread(going: .backward) }
        case .refresh: Action { viewModel.reload() }
        case .mute: router.action(to: .mutes(offering: nil))
        default: nil
        }
    }
}
