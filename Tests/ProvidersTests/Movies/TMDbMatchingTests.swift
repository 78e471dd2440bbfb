import Feeds
import Providers
import Reactive
import TestSupport
import Testing

@MainActor
struct TMDbMatchingTests {
    private let bench: ServiceBench

    private var details: Emissions<Answer<MovieDetails>, ServiceError> {
        TMDb(key: "0123456789", region: Region(country: "us", language: "en"), client: bench.client)
            .details(of: Movie(id: "tt900", title: "Lamp"), freshness: .latest).outcome
    }

    init() throws {
        bench = try ServiceBench(.response(#"{"movie_results": []}"#))
    }

    @Test func findsAMovieByItsIMDbIdentifier() {
        let movie = #"{"id": 77, "title": "Lamp", "runtime": 99}"#
        bench.transport.reply = { request in
            .response(
                request.address.query["external_source"] == "imdb_id" ? #"{"movie_results": [\#(movie)]}"# : movie)
        }
        let found = details.values.last?.value
        #expect(found?.movie.id == "tt900")
        #expect(found?.movie.runtimeMinutes == 99)
        #expect(bench.transport.requests.map(\.address.path) == ["/3/find/tt900", "/3/movie/77"])
    }

    @Test func saysWhenThereIsNoMatch() {
        #expect(details.failure?.message == "TMDb does not know this movie.")
    }
}
