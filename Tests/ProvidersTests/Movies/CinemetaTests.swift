import Feeds
import Providers
import Reactive
import TestSupport
import Testing

@MainActor
struct CinemetaTests {
    private static let record: String = """
        {"meta": {"id": "tt900", "name": "The Keeper&apos;s Lamp", "description": "A light goes out.",
         "releaseInfo": "1994", "imdbRating": "8.1", "runtime": "142 min", "genres": [], "genre": ["Drama"],
         "cast": ["Una O&apos;Dare", null], "director": null, "poster": "https://pictures.example/900",
         "trailers": [{"source": "a&b", "type": "Trailer"}], "moviedb_id": 77}}
        """

    private let bench: ServiceBench
    private let cinemeta: Cinemeta

    private var paths: [String] { bench.transport.requests.map(\.address.path) }

    init() throws {
        bench = try ServiceBench(.response(#"{"metas": []}"#))
        cinemeta = Cinemeta(client: bench.client, scheduler: bench.scheduler)
    }

    @Test func asksForEachListByItsOwnName() {
        for list in cinemeta.lists(of: .movie) {
            _ = page(1, of: .list(list))
        }
        let year = bench.scheduler.date.year
        #expect(cinemeta.lists(of: .movie).map(\.id) == ["popular", "featured", "new"])
        #expect(paths == ["top", "imdbRating", "year/genre=\(year)"].map { "/catalog/movie/\($0).json" })
    }

    @Test func aSearchStaysInsideItsSegment() {
        _ = page(1, of: .search(" a/b?c&skip=5 #é "))
        #expect(paths == ["/catalog/movie/top/search=a%2Fb%3Fc%26skip%3D5%20%23%C3%A9.json"])
    }

    @Test func sendsNothingThatCannotBeAnswered() {
        let queries: [MovieQuery] = [
            .search(" "), .search(String(repeating: "x", count: 501)), .list(MovieList(id: "upcoming", title: "Soon")),
        ]
        let failures = queries.map { cinemeta.movies($0, page: 1, freshness: .latest).outcome.failure?.kind }
        #expect(failures == [nil, .refusedRequest, .refusedRequest])
        #expect(paths == [])
    }

    @Test func readsRowsAsTheyCome() throws {
        bench.reply(
            .response(
                """
                {"metas": [{"id": "tt1", "name": "One", "releaseInfo": "2011–2019", "imdbRating": ""},
                 {"id": "tt2", "name": "Two", "released": "1999-10-14T00:00:00.000Z", "imdbRating": "nan"},
                 {"id": "tt3"}, {"id": "../x", "name": "Odd"}, {"id": "tt1", "name": "Again"}, null]}
                """))
        let rows = try #require(page(1, of: .search("o"))).rows
        #expect(rows.map(\.title) == ["One", "Two"])
        #expect(rows.map(\.year) == [2011, 1999])
        #expect(rows.map(\.rating) == [nil, nil])
    }

    @Test func pagesByTheRowsReceivedUntilNothingIsNew() {
        serve([
            "top.json": Self.catalog("tt1", "tt2", "unusable"), "skip=3.json": Self.catalog("tt2", "tt3"),
            "skip=5.json": Self.catalog("tt1"),
        ])
        let pages = [1, 2, 3].map { page($0, of: .list(cinemeta.lists(of: .movie)[0])) }
        #expect(pages.map { $0?.rows.map(\.id) } == [["tt1", "tt2"], ["tt3"], []])
        #expect(pages.map { $0?.hasMore } == [true, true, false])
    }

    @Test func findsWhereALaterPageStarts() {
        serve(["top.json": Self.catalog("tt1", "tt2"), "skip=2.json": Self.catalog("tt3")])
        #expect(page(2, of: .list(cinemeta.lists(of: .movie)[0]))?.rows.map(\.id) == ["tt3"])
    }

    @Test func readsDetails() throws {
        bench.reply(.response(Self.record))
        var movie = try Movie(
            id: "tt900", title: "The Keeper's Lamp", year: 1994, rating: 8.1, genres: ["Drama"],
            synopsis: "A light goes out.", poster: web("https://pictures.example/900"),
            link: web("https://www.imdb.com/title/tt900/"), runtimeMinutes: 142)
        movie.tmdbID = 77
        let expected = try MovieDetails(
            movie: movie, cast: [.init(actor: Person(name: "Una O'Dare"))],
            trailer: web("https://www.youtube.com/watch?v=a%26b"))
        #expect(cinemeta.details(of: movie, freshness: .latest).outcome.values.map(\.value) == [expected])
        #expect(paths == ["/meta/movie/tt900.json"])
    }

    @Test(arguments: [(#"{"meta": {"id": "tt9", "type": "movie"}}"#, 200), ("{}", 200), ("<html>No</html>", 404)])
    func saysThatAMovieIsUnknown(body: String, status: Int) {
        bench.reply(.response(body, status: status))
        let outcome = cinemeta.details(of: Movie(id: "tt9", title: "Nine"), freshness: .latest).outcome
        #expect(outcome.failure?.message == "Cinemeta does not know this movie.")
    }

    @Test func findsAMovieFromTMDbPastItsNamesakes() {
        serve([
            "search=Lamp.json": Self.catalog("tt7", "tt8", "tt900"), "tt7.json": "{}", "tt900.json": Self.record,
            "tt8.json": #"{"meta": {"id": "tt8", "name": "Lamp", "year": "1994", "moviedb_id": 5}}"#,
        ])
        let found = cinemeta.details(of: Movie(id: "77", title: "Lamp", year: 1994), freshness: .recent).outcome
        #expect(found.values.map(\.value.movie.id) == ["77"])
        #expect(found.values.first?.value.movie.runtimeMinutes == 142)

        let missing = cinemeta.details(of: Movie(id: "78", title: "Lamp", year: 1994), freshness: .recent).outcome
        #expect(missing.failure?.message?.contains("need a TMDb key") == true)
    }

    private func page(_ number: Int, of query: MovieQuery) -> Page<Movie>? {
        cinemeta.movies(query, page: number, freshness: .latest).outcome.values.last?.value
    }

    /// Answers by the last segment of the path.
    private func serve(_ documents: [String: String]) {
        bench.transport.reply = { request in
            .response(documents.first { request.address.path.hasSuffix("/" + $0.key) }?.value ?? "")
        }
    }

    private static func catalog(_ ids: String...) -> String {
        let rows = ids.map { #"{"id": "\#($0)", "name": "Lamp"}"# }
        return #"{"metas": [\#(rows.joined(separator: ","))]}"#
    }
}
