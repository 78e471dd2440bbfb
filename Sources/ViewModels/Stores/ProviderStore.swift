import Feeds
import Providers
import Reactive

/// Chooses each subject's provider: the one that takes an API key if the user has that key, and otherwise one that
/// needs none.
@MainActor
package final class ProviderStore {
    private let apiKeys: APIKeyStore
    private let region: Region
    private let hasContact: Bool
    private let client: ServiceClient
    private let scheduler: any Scheduler
    /// There is one of these, because it remembers how its pages join up.
    private let cinemeta: Cinemeta

    init(apiKeys: APIKeyStore, region: Region, hasContact: Bool, client: ServiceClient, scheduler: any Scheduler) {
        self.apiKeys = apiKeys
        self.region = region
        self.hasContact = hasContact
        self.client = client
        self.scheduler = scheduler
        cinemeta = Cinemeta(client: client, scheduler: scheduler)
    }

    var newsAPI: (any NewsProvider)? { apiKeys[.newsAPI].map { NewsAPI(key: $0, region: region, client: client) } }
    var googleNews: GoogleNews { GoogleNews(region: region, client: client) }
    package var pages: PageFetcher { PageFetcher(client: client) }

    package var movies: any MovieProvider { apiKeys[.tmdb] == nil ? cinemeta : movies(through: client) }

    func movies(through client: ServiceClient) -> any MovieProvider {
        guard let key = apiKeys[.tmdb] else { return Cinemeta(client: client, scheduler: scheduler) }
        return TMDb(key: key, region: region, client: client)
    }

    var hackerNews: HackerNews { HackerNews(client: client) }
    var algolia: Algolia { Algolia(client: client) }

    package var weather: any WeatherProvider {
        guard let key = apiKeys[.openWeatherMap] else { return OpenMeteo(client: client) }
        return OpenWeatherMap(key: key, client: client)
    }

    var geocoder: Geocoder { Geocoder(region: region, client: client) }

    /// The photo providers that can be browsed, those with an API key first.
    var browsablePhotos: [Photo.Provider] {
        [.unsplash, .pixabay].filter { apiKeys[$0.service] != nil } + [.picsum]
    }

    /// Pixabay is left out, because its terms forbid fetching in bulk.
    var gamePhotos: [any PhotoProvider] { browsablePhotos.filter { $0 != .pixabay }.map(photos) }

    var unsplash: Unsplash { Unsplash(key: apiKeys[.unsplash], client: client) }

    func photos(from provider: Photo.Provider) -> any PhotoProvider {
        switch provider {
        case .unsplash: unsplash
        case .pixabay: Pixabay(key: apiKeys[.pixabay], client: client)
        case .picsum: Picsum(client: client)
        case .commons: WikimediaCommons(client: client, hasContact: hasContact)
        }
    }

    /// Tries an API key on its own service. A key for a service that is not known here is sent nowhere.
    func verify(_ key: String, for service: Service) -> AnyPublisher<Void, ServiceError> {
        switch service {
        case .newsAPI:
            NewsAPI(key: key, region: region, client: client).sources(country: "us", freshness: .latest).awaitEnd()
        case .tmdb:
            TMDb(key: key, region: region, client: client).movies(.search("a"), page: 1, freshness: .latest).awaitEnd()
        case .openWeatherMap:
            OpenWeatherMap(key: key, client: client)
                .forecast(for: Place(name: "Greenwich", latitude: 51.48, longitude: 0), freshness: .latest).awaitEnd()
        case .unsplash:
            Unsplash(key: key, client: client).photos(.featured, page: 1, freshness: .latest).awaitEnd()
        case .pixabay:
            Pixabay(key: key, client: client).photos(.featured, page: 1, freshness: .latest).awaitEnd()
        default:
            Fail(error: ServiceError(.refusedRequest, service: service, message: "\(service.name) takes no key."))
                .eraseToAnyPublisher()
        }
    }
}

extension Publisher {
    /// Emits one value at the end, so that a cached answer does not pass for the service's own.
    fileprivate func awaitEnd() -> AnyPublisher<Void, Failure> {
        reduce(()) { _, _ in }
    }
}
