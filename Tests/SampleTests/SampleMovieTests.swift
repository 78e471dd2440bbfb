import Feeds
import Testing

@testable import Sample

@MainActor
struct SampleMovieTests {
    @Test(arguments: [
        ("now-playing", SampleMovie.nowPlaying), ("popular", SampleMovie.popular),
        ("upcoming", SampleMovie.upcoming), ("top-rated", SampleMovie.topRated),
    ])
    func aListLosesNoMovie(id: String, samples: [SampleMovie]) throws {
        let movies = try SampleClient().movies(inList: id)
        #expect(movies.count >= 12)
        #expect(movies.map(\.title) == samples.map(\.title))
        #expect(movies.map(\.genres) == samples.map { $0.genres.map(\.rawValue) })
        #expect(movies.allSatisfy { $0.year != nil && ($0.rating == nil) == (id == "upcoming") })
    }

    @Test func eachListOpensOnADifferentMovie() throws {
        let client = SampleClient()
        let leaders = try client.movies.lists(of: .movie).prefix(4).compactMap {
            try client.movies(.list($0)).first?.id
        }
        #expect(Set(leaders).count == 4)
    }

    @Test(arguments: [("us", "sample"), ("gb", "eyJsample.sample.sample")])
    func everyMovieHasItsDetails(country: String, key: String) throws {
        let client = SampleClient(country: country, movieKey: key)
        for sample in SampleMovie.all {
            let movie = try #require(client.movies(.search(sample.title)).first { $0.title == sample.title })
            let details = try client.details(of: movie)

            var filled = movie
            filled.fill(from: details.movie)
            #expect(details.movie == filled)
            #expect(details.movie.synopsis == sample.synopsis && details.movie.rating == sample.rating)
            #expect(details.tagline == sample.tagline && details.movie.runtimeMinutes == sample.runtimeMinutes)
            #expect(details.directors.map(\.name) == [sample.director] && details.trailer != nil)
            #expect(details.cast.map(\.actor.name) == sample.cast.map(\.actor))
            #expect(details.cast.map(\.character) == sample.cast.map(\.character))
            #expect(details.offers?.count == sample.offers.count)
            #expect(!details.similar.isEmpty && details.similar.map(\.title) == sample.similar.map(\.title))
        }
    }

    @Test(arguments: [("HEIST slowest", ["The Slowest Heist"]), ("slowest goose", [])])
    func aSearchNeedsEveryWord(query: String, titles: [String]) throws {
        #expect(try SampleClient().movies(.search(query)).map(\.title) == titles)
    }
}
