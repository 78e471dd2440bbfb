import Feeds
import FoundationEssentials

extension Library {
    /// Reads every feed, followed or not, in the order in which they were first met.
    package func feeds() -> Call<[StoredFeed]> {
        read(on: counter) { try FeedTable(database: $0).all() }
    }

    package func hasSubscriptions() -> Call<Bool> {
        read(on: reader) { try $0.hasRows("SELECT 1 FROM feeds WHERE is_followed") }
    }

    /// Reads when any of the scope's feeds last answered.
    package func lastSuccess(of scope: ArticleFilter.Scope) -> Call<Date?> {
        read(on: reader) { try FeedTable(database: $0).lastSuccess(of: scope) }
    }

    /// A feed that is followed already gains the folders given, and keeps its name.
    package func follow(_ feeds: [ListedFeed]) -> Call<FollowResult> {
        change { database, _ in try SubscriptionTable(database: database).follow(feeds) }
    }

    /// Unfollows the feed that has or once had this address. It emits nil if the feed was not followed.
    package func unfollow(_ address: WebAddress) -> Call<Undo?> {
        change { database, _ in try SubscriptionTable(database: database).unfollow(FeedID(address)) }
    }

    // Plans are read in the writer's turn, so that they are never older than a batch that has been reported.

    func preparePlans(for feeds: [ListedFeed]) -> Call<[FeedPlan]> {
        write(.write, then: {}, { database, _ in try FeedPlan.preparePlans(for: feeds, in: database) })
    }

    func plansForFollowed() -> Call<[FeedPlan]> {
        read(on: writer) { try FeedPlan.followed(in: $0) }
    }
}
