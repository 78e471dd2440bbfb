extension AppContainer {
    package func makeArticleListing(of section: NewsSection?, search: String, options: ArticleListingViewModel.Options)
        -> ArticleListingViewModel
    {
        ArticleListingViewModel(
            section: section, search: search, options: options, library: configuration.library, news: news,
            scheduler: scheduler)
    }
}
