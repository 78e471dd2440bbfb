import Feeds
import Reactive

/// Asks each service one question through its real provider, with no cache, to see that it still answers as expected.
@MainActor
package struct HealthCheck {
    package struct Probe {
        package let name: String
        package let service: Service
        /// Emits what came, as in "20 movies". It is nil when the service needs an API key and there is none.
        package let result: AnyPublisher<String, ServiceError>?
    }

    private static let place: Place = Place(name: "Greenwich", latitude: 51.48, longitude: 0)

    private let region: Region
    private let keys: [Service: String]
    private let scheduler: any Scheduler
    private let client: ServiceClient

    package init(
        region: Region, keys: [Service: String], transport: any HTTPTransport, worker: any Worker,
        scheduler: any Scheduler
    ) {
        self.region = region
        self.keys = keys
        self.scheduler = scheduler
        client = ServiceClient(transport: transport, worker: worker, scheduler: scheduler, cacheFolder: nil)
    }

    /// Nothing is asked until a finding is subscribed to.
    package var probes: [Probe] { news + movies + hackerNews + weather + photos }

    private var news: [Probe] {
        let publisher = Catalogue.builtIn.selection(.general, in: region).sources.first.flatMap(probe(of:))
        let search = GoogleNews(region: region, client: client).search("news", freshness: .latest)
        // NewsAPI's free plan has headlines for the United States alone.
        let headlines = keys[.newsAPI].map { key in
            NewsAPI(key: key, region: Region(country: "us", language: "en"), client: client)
                .articles(.headlines(.general), page: 1, freshness: .latest)
        }
        return [publisher, probe(.googleNews, "article", search), probe(.newsAPI, "article", headlines)]
            .compactMap { $0 }
    }

    private var movies: [Probe] {
        func firstList(of provider: any MovieProvider) -> Answers<Page<Movie>> {
            provider.movies(.list(provider.list(nearest: nil, of: .movie)), page: 1, freshness: .latest)
        }
        let tmdb = keys[.tmdb].map { TMDb(key: $0, region: region, client: client) }
        return [
            probe(.cinemeta, "movie", firstList(of: Cinemeta(client: client, scheduler: scheduler))),
            probe(.tmdb, "movie", tmdb.map { firstList(of: $0) }),
        ]
    }

    private var hackerNews: [Probe] {
        [
            probe(.hackerNews, "post", HackerNews(client: client).stories(in: .top, page: 1, freshness: .latest)),
            probe(
                .algolia, "post",
                Algolia(client: client).search(StorySearch("the"), at: scheduler.date, page: 1, freshness: .latest)),
        ]
    }

    private var weather: [Probe] {
        func steps(from provider: any WeatherProvider) -> Answers<Page<Forecast.Step>> {
            provider.forecast(for: Self.place, freshness: .latest).mapValue { Page(rows: $0.steps) }
        }
        let places = Geocoder(region: region, client: client).places(matching: "London", freshness: .latest)
        let keyed = keys[.openWeatherMap].map { OpenWeatherMap(key: $0, client: client) }
        return [
            probe(.openMeteo, "forecast step", steps(from: OpenMeteo(client: client))),
            probe(.openMeteo, named: "Open-Meteo places", "place", places.mapValue { Page(rows: $0) }),
            probe(.openWeatherMap, "forecast step", keyed.map { steps(from: $0) }),
        ]
    }

    private var photos: [Probe] {
        func first(_ query: PhotoQuery, of provider: (any PhotoProvider)?) -> Answers<Page<Photo>>? {
            provider?.photos(query, page: 1, freshness: .latest)
        }
        return [
            probe(.picsum, "photo", first(.featured, of: Picsum(client: client))),
            probe(.wikimediaCommons, "photo", first(.search("lighthouse"), of: WikimediaCommons(client: client))),
            probe(.unsplash, "photo", first(.featured, of: keys[.unsplash].map { Unsplash(key: $0, client: client) })),
            probe(.pixabay, "photo", first(.featured, of: keys[.pixabay].map { Pixabay(key: $0, client: client) })),
        ]
    }

    /// One publisher stands for the catalogue.
    private func probe(of source: Source) -> Probe? {
        guard let feed = source.feed else { return nil }
        let service = Service(name: source.name, credit: source.name)
        let endpoint = Endpoint(feed, lifetime: nil) {
            Page(rows: try FeedParser.parse($0, contentType: nil, address: feed).items)
        }
        return probe(
            service, "article", client.answers(to: endpoint, from: ServiceProfile(service), freshness: .latest))
    }

    /// Providers leave out a row that they cannot read, so a change of format shows as an empty list.
    private func probe<Row>(_ service: Service, named name: String? = nil, _ noun: String, _ pages: Answers<Page<Row>>?)
        -> Probe
    {
        let message = "Nothing in the answer could be used, so the service may have changed."
        let result = pages?.reduce(0) { $1.value.rows.count }.flatMap { count -> AnyPublisher<String, ServiceError> in
            guard count > 0 else {
                return Fail(error: ServiceError(.unreadableAnswer, service: service, message: message))
                    .eraseToAnyPublisher()
            }
            return Just(count.counting(noun)).setFailureType(to: ServiceError.self).eraseToAnyPublisher()
        }
        return Probe(name: name ?? service.name, service: service, result: result)
    }
}
