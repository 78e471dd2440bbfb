import Feeds
import FoundationEssentials

/// The articles of Today: the top stories, and what is new from the feeds that seldom post.
package struct Headlines: Equatable, Sendable {
    package struct Request: Equatable, Sendable {
        package var scope: ArticleFilter.Scope
        package var since: Date
        /// Whether an article from a little earlier counts, if it was stored since then.
        package var includesLateArrivals: Bool = false
        /// When the user last had done with Today. What was known by then counts as read.
        package var doneAt: Date?
        /// What is read after this date stays.
        package var askedAt: Date
        /// Each group has the lead that it had at this date, and no later merge.
        package var groupsAsOf: Date = .distantFuture
        package var storyLimit: Int
        /// The position of an article whose row stays, however many better ones arrive.
        package var pinned: Int64?

        package init(scope: ArticleFilter.Scope, since: Date, askedAt: Date, storyLimit: Int) {
            self.scope = scope
            self.since = since
            self.askedAt = askedAt
            self.storyLimit = storyLimit
        }
    }

    /// The groups that most outlets carry come first.
    package var stories: [ArticleRow] = []
    /// The feeds that post least come first.
    package var rarities: [ArticleRow] = []

    package init() {}
}

extension Library {
    package func headlines(_ request: Headlines.Request) -> Call<Headlines> {
        read(on: reader) { try HeadlinesQuery(request, in: $0).read() }
    }
}
