import Feeds
import Testing

@testable import Sample

@MainActor
struct SampleMovieTests {
    @Test(arguments: [
        ("now-playing", SampleMovie.nowPlaying), ("popular", SampleMovie.popular),
        ("upcoming", SampleMovie.upcoming), ("top-rated", SampleMovie.topRated),
    ])
    func aListLosesNoFilm(id: String, films: [SampleMovie]) throws {
        let movies = try SampleClient().movies(inList: id)
        #expect(movies.count >= 12)
        #expect(movies.map(\.title) == films.map(\.title))
        #expect(movies.map(\.genres) == films.map { $0.genres.map(\.rawValue) })
        #expect(movies.allSatisfy { $0.year != nil && ($0.rating == nil) == (id == "upcoming") })
    }

    @Test func eachListOpensOnADifferentFilm() throws {
        let client = SampleClient()
        let leaders = try client.movies.lists.compactMap { try client.movies(.list($0)).first?.id }
        #expect(Set(leaders).count == 4)
    }

    @Test(arguments: [("us", "sample"), ("gb", "eyJsample.sample.sample")])
    func everyFilmHasItsDetails(country: String, key: String) throws {
        let client = SampleClient(country: country, movieKey: key)
        for film in SampleMovie.all {
            let movie = try #require(client.movies(.search(film.title)).first { $0.title == film.title })
            let details = try client.details(of: movie)

            #expect(details.movie == movie)
            #expect(details.movie.synopsis == film.synopsis && details.movie.rating == film.rating)
            #expect(details.tagline == film.tagline && details.runtimeMinutes == film.runtimeMinutes)
            #expect(details.directors == [film.director] && details.trailer != nil)
            #expect(details.cast.map(\.actor) == film.cast.map(\.actor))
            #expect(details.cast.map(\.character) == film.cast.map(\.character))
            #expect(details.offers?.count == film.offers.count)
            #expect(!details.similar.isEmpty && details.similar.map(\.title) == film.similar.map(\.title))
        }
    }

    @Test(arguments: [("HEIST slowest", ["The Slowest Heist"]), ("slowest goose", [])])
    func aSearchNeedsEveryWord(query: String, titles: [String]) throws {
        #expect(try SampleClient().movies(.search(query)).map(\.title) == titles)
    }
}
