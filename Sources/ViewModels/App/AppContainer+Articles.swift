import Feeds
import Library
import Providers

extension AppContainer {
    package func makeArticles(only section: NewsSection? = nil, query: String = "") -> ArticlesViewModel {
        listStyles.startLoading()
        return ArticlesViewModel(
            only: section, query: query,
            sidebar: section == nil ? makeSidebar() : nil, preferences: configuration.news, articles: articles,
            groups: groups, news: news, subscriptions: subscriptions, watches: watches, styles: listStyles,
            notices: notices,
            pollInterval: configuration.intervals.feeds, scheduler: scheduler)
    }

    private func makeSidebar() -> SidebarViewModel {
        SidebarViewModel(
            following: following, subscriptions: subscriptions, articles: articles, watches: watches, tags: tags,
            styles: listStyles)
    }

    package func makeReader(for row: ArticleRow, in list: ArticlesViewModel?) -> ReaderViewModel {
        ReaderViewModel(row, in: list, articles: articles, groups: groups, notices: notices)
    }

    package func makeArticleListing(of section: NewsSection, search: String, options: ArticleListingViewModel.Options)
        -> ArticleListingViewModel
    {
        ArticleListingViewModel(
            section: section, search: search, options: options, library: configuration.library, news: news,
            scheduler: scheduler)
    }

    func makeToday() -> TodayViewModel {
        TodayViewModel(
            today: today, articles: articles, groups: groups, movies: movies, notices: notices,
            pollInterval: configuration.intervals.feeds, scheduler: scheduler)
    }

    package func makeTodayReporter() -> TodayReporter {
        TodayReporter(
            today: today, groups: groups, exporter: makeExporter(), weather: makeWeatherReporter(), scheduler: scheduler
        )
    }

    package func makeExporter() -> ArticleExporter {
        ArticleExporter(library: configuration.library, worker: configuration.worker)
    }

    package func makeNoteEditor() -> NoteEditor {
        NoteEditor(editor: configuration.programs.editor, launcher: configuration.programs.launcher, notices: notices)
    }

    package func makeTags(of rows: [ArticleRow]) -> TagsViewModel {
        TagsViewModel(articles: rows.map(\.article), tags: tags)
    }

    package func makePictures(of article: Article) -> ArticlePicturesViewModel {
        ArticlePicturesViewModel(article, articles: articles, loader: pictures, notices: notices)
    }
}
