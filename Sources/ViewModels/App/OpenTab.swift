import Feeds
import Library
import Providers
import Reactive

/// A tab that has been visited: its model, and where that gets its content.
@MainActor
package final class OpenTab {
    package enum Model {
        case news(ListViewModel<NewsList>)
        case sources(ListViewModel<SourceList>)
        case movies(ListViewModel<MovieShelf>)
        case hackerNews(ListViewModel<StoryList>)
        case weather(WeatherViewModel)
        case photos(ListViewModel<PhotoShelf>)
        case game(GameViewModel)
    }

    package enum Origin: Equatable {
        case live
        /// The sample, because it was asked for.
        case demo
        /// The sample, because nothing else could be had.
        case fallback(ServiceError)
    }

    package let model: Model
    package let services: Services
    package let origin: Origin

    init(_ tab: Tab, services: Services, origin: Origin) {
        self.services = services
        self.origin = origin
        model =
            switch tab {
            case .news: .news(services.news())
            case .sources: .sources(services.sources())
            case .movies: .movies(services.movies())
            case .hackerNews: .hackerNews(services.stories())
            case .weather: .weather(WeatherViewModel(services: services))
            case .photos: .photos(services.photos())
            case .game: .game(GameViewModel(services: services))
            }
    }

    /// Keeps what the tab lists fresh, for as long as this is subscribed to.
    var polling: AnyPublisher<Void, Never> {
        let (intervals, scheduler) = (services.intervals, services.scheduler)
        return switch model {
        case .news(let list) where origin == .live:
            list.polling(every: intervals.feeds, scheduler: scheduler).map { _ in }
        case .hackerNews(let list) where origin == .live:
            // A story can enter at any rank, so the count of rows above the user would miss most.
            list.polling(every: intervals.stories, scheduler: scheduler)
                .filter { $0 > 0 }
                .map { [services] in services.notices.post("\($0) new") }
        default: Empty().eraseToAnyPublisher()
        }
    }

    /// Emits if the tab's first load leaves it with nothing to show and no way to get anything.
    var stranded: AnyPublisher<ServiceError, Never> {
        switch model {
        case .news(let list):
            list.firstFailure(
                unless: services.library.hasArticles().zip(services.library.hasSubscriptions()).map { $0 || $1 })
        case .sources, .game:
            Empty().eraseToAnyPublisher()
        case .movies(let list):
            list.firstFailure(unless: services.library.items(on: .watchlist).map { !$0.isEmpty })
        case .hackerNews(let list):
            list.firstFailure(unless: Just(false).setFailureType(to: LibraryError.self))
        case .weather(let weather):
            weather.stranded
        case .photos(let list):
            list.firstFailure(unless: services.library.items(on: .photos).map { !$0.isEmpty })
        }
    }

}

extension ListViewModel {
    /// Emits if the first load ends with no rows for want of a network, unless something is stored that the sample
    /// would hide.
    fileprivate func firstFailure(unless hasStored: AnyPublisher<Bool, LibraryError>) -> AnyPublisher<
        ServiceError, Never
    > {
        $isLoading.filter { !$0 }
            .first()
            .compactMap { _ in self.rows.isEmpty && self.error?.kind == .offline ? self.error : nil }
            .flatMap { error in hasStored.replaceError(with: true).compactMap { $0 ? nil : error } }
    }
}
