import Feeds
import FoundationEssentials
import Library
import Reactive

/// What is going wrong beyond the screen in view: the last failure that was reported, the sync, and each failing feed.
@MainActor
package final class ProblemsViewModel: ObservableObject {
    @Published package private(set) var failingFeeds: [StoredFeed] = []
    @Published package private(set) var lastFailure: String?
    @Published package private(set) var account: AccountState?

    package var now: Date { scheduler.date }

    private let subscriptions: SubscriptionStore
    private let scheduler: any Scheduler

    init(subscriptions: SubscriptionStore, account: AccountStore, notices: NoticeStore, scheduler: any Scheduler) {
        self.subscriptions = subscriptions
        self.scheduler = scheduler
        subscriptions.$failing.assign(to: &$failingFeeds)
        account.$state.assign(to: &$account)
        notices.$lastFailure.assign(to: &$lastFailure)
        notices.markLastFailureSeen()
    }

    package func unfollow(_ feed: StoredFeed) {
        subscriptions.unfollow(feed.address, named: feed.distinctName)
    }
}

extension StoredFeed {
    /// The feed's title or, until it has one, its address, because one host can have many feeds.
    package var distinctName: String { listed.title ?? address.withoutLogin.text }
}
