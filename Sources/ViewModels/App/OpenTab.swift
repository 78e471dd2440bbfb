import Feeds
import Providers

/// A tab that has been visited: its view model, and where that gets its content.
@MainActor
package final class OpenTab {
    package enum Content {
        case today(TodayViewModel)
        case news(ArticlesViewModel)
        case sources(SourcesViewModel)
        case movies(MoviesViewModel)
        case hackerNews(HackerNewsViewModel)
        case weather(WeatherViewModel)
        case photos(PhotosViewModel)
        case game(GameViewModel)
    }

    package enum Origin: Equatable {
        case live
        /// The sample is shown because it was asked for.
        case demo
        /// The sample is shown because nothing else could be had.
        case fallback(ServiceError)
    }

    package let tab: Tab
    package let content: Content
    package let origin: Origin
    /// The navigator makes the tab's further screens from this.
    package let container: AppContainer
    package let status: StatusViewModel

    init(_ tab: Tab, origin: Origin, container: AppContainer, status: StatusViewModel) {
        self.tab = tab
        self.origin = origin
        self.container = container
        self.status = status
        content =
            switch tab {
            case .today: .today(container.makeToday())
            case .news: .news(container.makeArticles())
            case .sources: .sources(container.makeSources())
            case .movies: .movies(container.makeMovies())
            case .hackerNews: .hackerNews(container.makeHackerNews())
            case .weather: .weather(container.makeWeather())
            case .photos: .photos(container.makePhotos())
            case .game: .game(container.makeGame())
            }
    }

    package var pictures: PictureLoader { container.pictures }

    var viewModel: any TabViewModel {
        switch content {
        case .today(let viewModel): viewModel
        case .news(let viewModel): viewModel
        case .sources(let viewModel): viewModel
        case .movies(let viewModel): viewModel
        case .hackerNews(let viewModel): viewModel
        case .weather(let viewModel): viewModel
        case .photos(let viewModel): viewModel
        case .game(let viewModel): viewModel
        }
    }
}
