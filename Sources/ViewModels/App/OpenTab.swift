import Feeds
import Reactive

/// A tab that has been visited: its model, and where that gets its content.
@MainActor
package final class OpenTab {
    package enum Model {
        case news(ListModel<NewsList>)
        case sources(ListModel<SourceList>)
        case movies(ListModel<MovieShelf>)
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
            }
    }

    /// Emits if the tab's first load leaves it with nothing to show and no way to get anything.
    var stranded: AnyPublisher<ServiceError, Never> {
        switch model {
        case .news(let list): stranded(list)
        case .sources(let list): stranded(list)
        case .movies(let list): stranded(list)
        }
    }

    private func stranded(_ list: ListModel<some ListSource>) -> AnyPublisher<ServiceError, Never> {
        list.outcome(limit: nil, scheduler: services.scheduler)
            .compactMap { $0.rows.isEmpty ? $0.error : nil }
            .filter { $0.kind == .offline || $0.kind == .missingKey }
            .eraseToAnyPublisher()
    }
}
