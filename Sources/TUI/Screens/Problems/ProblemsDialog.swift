import Feeds
import FoundationEssentials
import Library
import Reactive
import ViewModels

/// Everything that is going wrong: the failure on the screen beneath, the sync, and each failing source.
@MainActor
struct ProblemsDialog: DialogPresenter {
    let title: String = "Problems"
    let viewModel: ProblemsViewModel
    let error: ServiceError?
    let router: Router

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        if let error { prose.add(error, now: frame.now) }
        prose.addParagraph(viewModel.lastFailure.map { "Earlier: \($0)" })
        if let account = viewModel.account { prose.addTrouble(with: account) }
        if prose.rows.isEmpty, viewModel.failingFeeds.isEmpty { prose.add(Line("Nothing is wrong.")) }
        return prose
    }

    var items: [DialogItem] {
        accountItems + viewModel.failingFeeds.map(item)
    }

    private func item(for feed: StoredFeed) -> DialogItem {
        let title = Line(feed.distinctName) + Line("  \(feed.lastWorked(at: viewModel.now))", style: .dim)
        return DialogItem(
            id: feed.address.text, title: title, wrapsTitle: true, detail: Line(feed.failureText ?? "", style: .dim)
        ) { command in
            switch command {
            case .edit where feed.isFollowed: router.action("edit", to: .editFeed(feed.id))
            case .save where feed.isFollowed: Action("unfollow") { viewModel.unfollow(feed) }
            default: router.action(for: command, link: feed.address)
            }
        }
    }

    private var accountItems: [DialogItem] {
        guard let state = viewModel.account else { return [] }
        let item = DialogItem(
            id: "account", title: Line("Sync with \(state.account.name)"),
            detail: Line(state.summary(at: viewModel.now), style: .dim)
        ) { $0 == .open ? router.action(state.held.count > 0 ? "decide" : "open", to: .account) : nil }
        return [item]
    }
}

extension StoredFeed {
    var failureText: String? { failure.map { $0.message ?? $0.cause } }

    func lastWorked(at now: Date) -> String {
        lastSuccess.map { "last fetched \(Age(of: $0, at: now).long)" } ?? "never fetched"
    }
}
