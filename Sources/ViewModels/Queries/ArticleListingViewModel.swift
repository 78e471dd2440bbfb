import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// The articles that the command line lists of a section that has to be fetched, or of a search of the web.
///
/// Its search is a plain one, and its order and filters are given to it, whatever the application remembers.
package final class ArticleListingViewModel: ListViewModel<NewsSection, ArticleRow> {
    package struct Options {
        /// This narrows the list, and is never sent to the web.
        package var query: Query
        package var isUnreadOnly: Bool
        package var order: ArticleFilter.Order

        package init(query: Query, isUnreadOnly: Bool, order: ArticleFilter.Order) {
            self.query = query
            self.isUnreadOnly = isUnreadOnly
            self.order = order
        }

        package func filter(of scope: ArticleFilter.Scope, search: SearchText) -> ArticleFilter {
            var filter = ArticleFilter(
                scope, search: search, query: query, unreadSince: isUnreadOnly ? .distantFuture : nil)
            filter.order = order
            return filter
        }
    }

    private let options: Options
    private let library: Library
    private let news: NewsStore

    init(
        section: NewsSection, search: String, options: Options, library: Library, news: NewsStore,
        scheduler: any Scheduler
    ) {
        self.options = options
        self.library = library
        self.news = news
        super.init(
            choice: section, among: Just([section]), query: search, storedChanges: library.changes, scheduler: scheduler
        )
    }

    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<ArticleRow>> {
        guard request.search.isEmpty else { return news.search(request.search.text, page: page, freshness: freshness) }
        return news.fetch(request.choice, page: page, freshness: freshness)
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [ArticleRow]) -> StoredRows {
        let stored = library.rows(matching: filter(for: request), at: span.anchor, count: span.count)
        guard !fetched.isEmpty else { return stored }
        return stored.zip(library.rows(for: fetched.map(\.article), meeting: options.query.condition))
            .map { [order = options.order] window, found in
                var window = window
                window.rows = Self.join(window.rows, found, order: order)
                return window
            }
    }

    /// What the web found follows what is stored, unless the oldest of either are wanted first.
    private static func join(_ stored: [ArticleRow], _ found: [ArticleRow], order: ArticleFilter.Order) -> [ArticleRow]
    {
        let rows = (stored + found).distinct(by: \.id)
        guard order == .oldestFirst else { return rows }
        return rows.sorted { $0.article.date ?? .distantFuture < $1.article.date ?? .distantFuture }
    }

    private func filter(for request: Request) -> ArticleFilter {
        options.filter(of: searchesWeb(request) ? .everything : news.scope(of: request.choice), search: request.search)
    }

    private func searchesWeb(_ request: Request) -> Bool {
        !serviceRequest(for: request).search.isEmpty
    }

    package override func searchesWithin(_ section: NewsSection) -> Bool {
        if case .category = section { false } else { true }
    }

    package override var credits: [Service] {
        searchesWeb(request) ? news.searchCredits : news.credits(for: request.choice)
    }
}
