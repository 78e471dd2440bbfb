import Feeds
import Foundation
import Providers
import TestSupport
import Testing

@MainActor
struct TMDbTests {
    private let bench: ServiceBench

    init() throws {
        bench = try ServiceBench(.response(TMDbFixtures.page))
    }

    private func tmdb(key: String = "0123abcd", country: String = "de") -> TMDb {
        TMDb(key: key, region: Region(country: country, language: "de"), client: bench.client)
    }

    private func page(_ query: MovieQuery, _ number: Int = 1) -> Page<Movie>? {
        tmdb().movies(query, page: number, freshness: .recent).outcome.values.last?.value
    }

    private func details(id: String = "7", country: String = "de") -> MovieDetails? {
        tmdb(country: country).details(of: Movie(id: id, title: ""), freshness: .recent).outcome.values.last?.value
    }

    @Test func asksForEachListAndForSearches() {
        _ = tmdb().lists(of: .movie).map { page(.list($0)) } + [page(.search("a&b"), 2), page(.search(" "))]
        let lists = ["now_playing", "popular", "upcoming", "top_rated"].map {
            "movie/\($0)?language=de-DE&region=DE&page=1"
        }
        let expected =
            lists + [
                "trending/movie/week?language=de-DE&page=1",
                "search/movie?language=de-DE&query=a%26b&include_adult=false&page=2",
            ]
        #expect(bench.addresses == expected.map { "https://api.themoviedb.org/3/\($0)&api_key=0123abcd" })
    }

    @Test func aTokenGoesInTheHeader() throws {
        _ = tmdb(key: " eyJ.token\n").movies(.search("a"), page: 1, freshness: .recent).outcome
        let request = try #require(bench.transport.requests.first)
        #expect(request.headers == ["Authorization": "Bearer eyJ.token"] && request.address.query["api_key"] == nil)
    }

    @Test func dropsOnlyTheBadRows() {
        let expected = [
            Movie(
                id: "7", title: "Night Boat", year: 2025, releaseDate: Date(timeIntervalSince1970: 1_762_041_600),
                rating: 7.25, votes: 310, genres: ["Drama", "Thriller"],
                synopsis: "A late crossing.", poster: WebAddress("https://image.tmdb.org/t/p/w342/boat.jpg"),
                link: WebAddress("https://www.themoviedb.org/movie/7")),
            Movie(id: "9", title: "Unmade", votes: 0, link: WebAddress("https://www.themoviedb.org/movie/9")),
        ]
        #expect(page(.search("boat"))?.rows == expected)
    }

    @Test func stopsAtPageFiveHundred() {
        #expect([499, 500, 501].map { page(.search("boat"), $0)?.hasMore } == [true, false, false])
        #expect(bench.addresses.count == 2)
    }

    @Test func readsDetails() {
        bench.reply(.response(TMDbFixtures.details))
        var movie = Movie(
            id: "7", title: "Night Boat", genres: ["Drama"], synopsis: "A late crossing.",
            link: WebAddress("https://www.themoviedb.org/movie/7"), runtimeMinutes: 104)
        movie.streamers = ["Streamer", "Freeview"]
        let expected = MovieDetails(
            movie: movie, tagline: "Last call.", directors: [Person(name: "The Director")],
            cast: [
                MovieDetails.Role(actor: Person(name: "First Lead"), character: "Pilot"),
                MovieDetails.Role(actor: Person(name: "Second Lead")),
            ],
            trailer: WebAddress("https://www.youtube.com/watch?v=real%26x"),
            offers: [
                MovieDetails.Offer(kind: .stream, providers: ["Streamer"]),
                MovieDetails.Offer(kind: .free, providers: ["Freeview"]),
            ],
            similar: [Movie(id: "9", title: "Unmade", link: WebAddress("https://www.themoviedb.org/movie/9"))])
        #expect(details() == expected)
        #expect(details(country: "fr")?.offers == [])
        let appended = bench.transport.requests.first?.address.query["append_to_response"]
        #expect(appended == "credits,videos,watch/providers,recommendations,translations")
    }

    @Test func detailsNeedOnlyAnIdentifierAndATitle() throws {
        bench.reply(.response("\u{FEFF}" + #"{"id": 7, "title": "Bare", "runtime": 0, "credits": null, "videos": 1}"#))
        let bare = try #require(details())
        #expect(bare == MovieDetails(movie: bare.movie))
        #expect(details(id: "../account") == nil && bench.addresses.count == 1)
    }

    @Test(arguments: [
        (#"{"status_code": 7, "status_message": "Words."}"#, 401, "TMDb refused the key.", "Words."),
        (#"{"status_code": 34, "status_message": "Words."}"#, 404, "TMDb declined the request.", "Words."),
        (#"{"status_code": 25, "status_message": "Words."}"#, 429, "TMDb's rate limit has been reached.", "Words."),
        (#"{"status_code": 24, "status_message": "Words."}"#, 504, "TMDb took too long to answer.", "Words."),
        (#"{"errors": ["One.", "Two."]}"#, 422, "TMDb declined the request.", "One. Two."),
        ("<html>Bad gateway</html>", 502, "TMDb has a fault on its side.", "The server answered with status 502."),
    ])
    func readsErrors(body: String, status: Int, cause: String, message: String) {
        bench.reply(.response(body, status: status))
        let error = tmdb().movies(.search("a"), page: 1, freshness: .recent).outcome.failure
        #expect([error?.cause, error?.message] == [cause, message])
    }
}
