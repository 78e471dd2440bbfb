import Feeds
import Providers
import Reactive
import Sample
import Testing

/// The real providers, talking to the sample.
@MainActor
struct SampleClient {
    let scheduler: TestScheduler = TestScheduler()
    let news: NewsAPI
    let movies: TMDb

    init(country: String = "us", movieKey: String = "sample") {
        let transport = SampleTransport(scheduler: scheduler)
        let client = ServiceClient(transport: transport, worker: InlineWorker(), scheduler: scheduler, cacheFolder: nil)
        let region = Region(country: country, language: "en")
        news = NewsAPI(key: "sample", region: region, client: client)
        movies = TMDb(key: movieKey, region: region, client: client)
    }

    func articles(_ query: NewsQuery) throws -> [Article] {
        try everyRow { news.articles(query, page: $0, freshness: .latest) }
    }

    func sources(in country: String) throws -> [Source] {
        try value(of: news.sources(country: country, freshness: .latest)).rows
    }

    func movies(_ query: MovieQuery) throws -> [Movie] {
        try everyRow { movies.movies(query, page: $0, freshness: .latest) }
    }

    func movies(inList id: String) throws -> [Movie] {
        try movies(.list(#require(movies.lists(of: .movie).first { $0.id == id })))
    }

    func details(of movie: Movie) throws -> MovieDetails {
        try value(of: movies.details(of: movie, freshness: .latest))
    }

    private func everyRow<Row>(of answers: (Int) -> Answers<Page<Row>>) throws -> [Row] {
        var rows: [Row] = []
        for number in 1...10 {
            let page = try value(of: answers(number))
            rows += page.rows
            guard page.hasMore else { return rows }
        }
        Issue.record("The list has no last page.")
        return rows
    }

    private func value<Value>(of answers: Answers<Value>) throws -> Value {
        var last: Result<Answer<Value>, ServiceError>?
        let subscription = answers.results().sink { last = $0 }
        scheduler.advance()
        subscription.cancel()
        return try #require(last).get().value
    }
}
