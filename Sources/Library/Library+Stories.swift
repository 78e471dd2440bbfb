import Feeds
import Foundation

extension Library {
    /// Newest first, one row a story. Mutes apply to every scope but the saved.
    package func entries(_ filter: EntryFilter, at anchor: WindowAnchor, count: Int) -> Call<RowWindow<Entry>> {
        read(on: reader) { try EntryReader(database: $0).window(filter, at: anchor, count: count) }
    }

    package func tally(_ filter: EntryFilter) -> Call<Tally> {
        read(on: counter) { try Tallies(database: $0).tally(filter) }
    }

    /// Articles from the web with their marks. Muted ones are left out.
    package func entries(for articles: [Article]) -> Call<[Entry]> {
        read(on: reader) { try EntryReader(database: $0).entries(for: articles) }
    }

    /// The saved copy, else the stored one, else the argument.
    package func wholeArticle(_ article: Article) -> Call<Article> {
        read(on: reader) { database in
            try SavedArticles(database: database).copy(of: article.id)?.article
                ?? EntryReader(database: database).wholeArticle(id: article.id) ?? article
        }
    }

    /// Saved articles count too.
    package func hasArticles() -> Call<Bool> {
        read(on: reader) { try $0.hasRows("SELECT 1 FROM stories") }
    }

    /// Stores a service's rows beside those it gave before. `date` is when it gave them, perhaps to a cache.
    package func store(_ articles: [Article], in key: FeedKey, givenAt date: Date) -> Call<Void> {
        write(.write, then: announcer.announce) { database, now in
            try StoryWriter.writing(to: database) { stories in
                try Intake(stories: stories, now: now).store(articles, in: key, givenAt: date)
            }
        }
    }

    func record(_ outcomes: [(key: FeedKey, outcome: FetchOutcome)]) -> Call<[Intake.Receipt]> {
        write(.write, then: announcer.announceSoon) { database, now in
            try StoryWriter.writing(to: database) { stories in
                try outcomes.map { try Intake(stories: stories, now: now).record($0.outcome, for: $0.key) }
            }
        }
    }

    /// Prunes one batch, and says whether there may be more.
    func prune(keeping retention: Duration) -> Call<Bool> {
        write(.write, then: announcer.announceSoon) { try Pruning(database: $0, now: $1).prune(keeping: retention) }
    }
}
