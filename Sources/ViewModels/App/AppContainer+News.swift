import Library
import Providers

extension AppContainer {
    package func makeArticles(only section: NewsSection? = nil, query: String = "", readsLibraryAlone: Bool = false)
        -> ArticlesViewModel
    {
        if configuration.isInteractive { listStyles.startRemembering() }
        return ArticlesViewModel(
            only: section, query: query, readsLibraryAlone: readsLibraryAlone,
            sidebar: section == nil ? makeSidebar() : nil, preferences: configuration.news, articles: articles,
            news: news, subscriptions: subscriptions, watches: watches, styles: listStyles, notices: notices,
            pollInterval: configuration.intervals.feeds, scheduler: scheduler)
    }

    private func makeSidebar() -> SidebarViewModel {
        SidebarViewModel(
            following: following, subscriptions: subscriptions, articles: articles, watches: watches, tags: tags,
            styles: listStyles)
    }

    package func makeReader(for row: ArticleRow, in list: ArticlesViewModel?) -> ReaderViewModel {
        ReaderViewModel(row, in: list, articles: articles, notices: notices)
    }

    package func makeSources(_ choice: SourcesViewModel.Choice? = nil, query: String = "") -> SourcesViewModel {
        SourcesViewModel(
            choice: choice, query: query, searchesEverywhere: configuration.isInteractive,
            subscriptions: subscriptions, following: following, news: news, catalogue: configuration.catalogue,
            scheduler: scheduler)
    }
}
