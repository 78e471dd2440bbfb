import Feeds
import FoundationEssentials
import Library
import Reactive
import ViewModels

/// Everything that is going wrong: the failure on the screen beneath, and each failing source.
@MainActor
struct ProblemsDialog: DialogPresenter {
    let title: String = "Problems"
    let error: ServiceError?
    let context: ScreenContext

    private var subscriptions: SubscriptionStore { context.services.subscriptions }

    var changes: AnyPublisher<Void, Never> { subscriptions.changes }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        if let error { prose.add(error, now: frame.now) }
        prose.addParagraph(context.services.notices.lastFailure.map { "Earlier: \($0)" })
        if prose.rows.isEmpty, subscriptions.failing.isEmpty { prose.add(Line("Nothing is wrong.")) }
        return prose
    }

    func items(for text: String) -> [DialogItem] {
        let now = context.services.scheduler.date
        return subscriptions.failing.map { feed in
            DialogItem(
                id: feed.address.text, title: Line(feed.title) + Line("  \(feed.lastWorked(at: now))", style: .dim),
                detail: Line(feed.failureText ?? "", style: .dim)
            ) { command in
                guard command == .save, feed.isFollowed else { return context.action(for: command, link: feed.address) }
                return Action("unfollow") { subscriptions.unfollow(feed.address, named: feed.title) }
            }
        }
    }
}

extension StoredFeed {
    var failureText: String? { failure.map { $0.message ?? $0.cause } }

    func lastWorked(at now: Date) -> String {
        lastSuccess.map { "last fetched \(Age(of: $0, at: now).long)" } ?? "never fetched"
    }
}
