import Library
import Providers

extension AppContainer {
    package func makeArticles(only section: NewsSection? = nil, query: String = "", readsLibraryAlone: Bool = false)
        -> ArticlesViewModel
    {
        ArticlesViewModel(
            only: section, query: query, readsLibraryAlone: readsLibraryAlone, articles: articles, news: news,
            subscriptions: subscriptions, watches: watches, pollInterval: configuration.intervals.feeds,
            scheduler: scheduler)
    }

    package func makeReader(for row: ArticleRow, in list: ArticlesViewModel?) -> ReaderViewModel {
        ReaderViewModel(row, in: list, articles: articles, notices: notices)
    }

    package func makeSources(_ choice: SourcesViewModel.Choice? = nil, query: String = "", listsFolders: Bool = true)
        -> SourcesViewModel
    {
        SourcesViewModel(
            choice: choice, query: query, listsFolders: listsFolders, subscriptions: subscriptions, news: news,
            catalogue: configuration.catalogue, scheduler: scheduler)
    }
}
