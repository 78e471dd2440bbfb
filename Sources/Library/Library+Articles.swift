import Feeds
import FoundationEssentials

extension Library {
    /// Reads a window of articles, newest first, with one row for each. Mutes apply to every scope but the saved.
    package func rows(matching filter: ArticleFilter, at anchor: WindowAnchor, count: Int) -> Call<
        RowWindow<ArticleRow>
    > {
        read(on: reader) { try ArticleTable(database: $0).window(filter, at: anchor, count: count) }
    }

    package func count(matching filter: ArticleFilter) -> Call<ArticleCount> {
        read(on: counter) { try ArticleCounts(database: $0).count(matching: filter) }
    }

    /// Adds the user's marks to articles from the web, and leaves out the muted ones.
    package func rows(for articles: [Article]) -> Call<[ArticleRow]> {
        read(on: reader) { try ArticleTable(database: $0).rows(for: articles) }
    }

    /// Reads an article's saved copy, or else its stored one. If there is neither, this emits the argument.
    package func wholeArticle(_ article: Article) -> Call<Article> {
        read(on: reader) { database in
            try SavedArticles(database: database).copy(of: article.id)?.article
                ?? ArticleTable(database: database).wholeArticle(id: article.id) ?? article
        }
    }

    /// Reads whether any article is stored, saved ones included.
    package func hasArticles() -> Call<Bool> {
        read(on: reader) { try $0.hasRows("SELECT 1 FROM stories") }
    }

    /// Stores a service's rows beside those it gave before. `date` is when it gave them, perhaps to a cache.
    package func store(_ articles: [Article], in feedID: FeedID, givenAt date: Date) -> Call<Void> {
        write(.write, then: notifier.notify) { database, now in
            try ArticleWriter.write(to: database) { writer in
                try FeedWriter(writer: writer, now: now).store(articles, in: feedID, givenAt: date)
            }
        }
    }

    func record(_ outcomes: [(feedID: FeedID, outcome: FetchOutcome)]) -> Call<[FeedWriter.Receipt]> {
        write(.write, then: notifier.notifySoon) { database, now in
            try ArticleWriter.write(to: database) { writer in
                try outcomes.map { try FeedWriter(writer: writer, now: now).record($0.outcome, for: $0.feedID) }
            }
        }
    }

    /// Prunes one batch, and says whether there may be more.
    func prune(keeping retention: Duration) -> Call<Bool> {
        write(.write, then: notifier.notifySoon) { try Pruner(database: $0, now: $1).prune(keeping: retention) }
    }
}
