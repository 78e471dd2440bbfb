import Feeds
import FoundationEssentials

extension Library {
    /// Newest first, one row a story. Mutes apply to every scope but the saved.
    package func rows(matching filter: ArticleFilter, at anchor: WindowAnchor, count: Int) -> Call<
        RowWindow<ArticleRow>
    > {
        read(on: reader) { try ArticleTable(database: $0).window(filter, at: anchor, count: count) }
    }

    package func count(matching filter: ArticleFilter) -> Call<ArticleCount> {
        read(on: counter) { try ArticleCounts(database: $0).tally(filter) }
    }

    /// Articles from the web with their marks. Muted ones are left out.
    package func rows(for articles: [Article]) -> Call<[ArticleRow]> {
        read(on: reader) { try ArticleTable(database: $0).rows(for: articles) }
    }

    /// The saved copy, else the stored one, else the argument.
    package func wholeArticle(_ article: Article) -> Call<Article> {
        read(on: reader) { database in
            try SavedArticles(database: database).copy(of: article.id)?.article
                ?? ArticleTable(database: database).wholeArticle(id: article.id) ?? article
        }
    }

    /// Saved articles count too.
    package func hasArticles() -> Call<Bool> {
        read(on: reader) { try $0.hasRows("SELECT 1 FROM stories") }
    }

    /// Stores a service's rows beside those it gave before. `date` is when it gave them, perhaps to a cache.
    package func store(_ articles: [Article], in key: FeedID, givenAt date: Date) -> Call<Void> {
        write(.write, then: notifier.notify) { database, now in
            try ArticleWriter.writing(to: database) { stories in
                try FeedWriter(stories: stories, now: now).store(articles, in: key, givenAt: date)
            }
        }
    }

    func record(_ outcomes: [(key: FeedID, outcome: FetchOutcome)]) -> Call<[FeedWriter.Receipt]> {
        write(.write, then: notifier.notifySoon) { database, now in
            try ArticleWriter.writing(to: database) { stories in
                try outcomes.map { try FeedWriter(stories: stories, now: now).record($0.outcome, for: $0.key) }
            }
        }
    }

    /// Prunes one batch, and says whether there may be more.
    func prune(keeping retention: Duration) -> Call<Bool> {
        write(.write, then: notifier.notifySoon) { try Pruning(database: $0, now: $1).prune(keeping: retention) }
    }
}
