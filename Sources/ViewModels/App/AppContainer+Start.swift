import Feeds
import Library
import Providers
import Reactive

extension AppContainer {
    var importer: ListImporter {
        ListImporter(
            home: configuration.home, subscriptions: subscriptions, news: news, edits: edits,
            worker: parsing.trackJobs(of: configuration.worker))
    }

    package func makeAddSource() -> AddSourceViewModel {
        AddSourceViewModel(subscriptions: subscriptions, importer: importer)
    }

    package func makeTags(of rows: [ArticleRow]) -> TagsViewModel {
        TagsViewModel(articles: rows.map(\.article), tags: tags)
    }

    package func makePictures(of article: Article) -> ArticlePicturesViewModel {
        ArticlePicturesViewModel(article, articles: articles, loader: pictures, notices: notices)
    }

    /// Fills an empty library, for the sample to start with. This emits as soon as the first screen can be drawn.
    package func seed(with seed: LibrarySeed) -> Library.Call<Void> {
        let seeder = Seeder(
            library: configuration.library, subscriptions: subscriptions, watches: watches, news: news, edits: edits)
        return seeder.plant(seed)
    }
}
