import Providers
import Testing

@testable import ViewModels

@MainActor
struct MoviesViewModelTests {
    private let bench = SampleBench(keys: [.tmdb: "good"])
    private let movies: MoviesViewModel

    init() {
        movies = bench.show(bench.container.makeMovies())
    }

    private var paths: [String] { bench.requests(to: "api.themoviedb.org").map(\.path) }

    @Test func thePickerHasTheProvidersListsAndAsksForTheChosenOneAtOnce() {
        #expect(movies.choices.count == 7 && movies.choices[1] == .own(.watchlist) && movies.credits == [.tmdb])
        movies.moveChoice(by: 1)
        #expect(paths == ["/3/movie/now_playing", "/3/movie/popular"])
    }

    @Test func withNoKeyTheProviderIsCinemeta() {
        #expect(SampleBench().container.makeMovies().credits == [.cinemeta])
    }

    @Test func aSearchIsSentOnceTypingPauses() {
        for text in ["g", "go", "goose"] {
            movies.query = text
            bench.wait(.milliseconds(100))
        }
        bench.wait()
        #expect(paths.count { $0 == "/3/search/movie" } == 1 && movies.rows.map(\.title) == ["Goose of War"])
    }

    @Test func theWatchlistIsMarkedListedAndSearchedHere() throws {
        let kept = Array(movies.rows.prefix(2))
        for movie in kept { movies.toggleWatchlist(movie) }
        #expect(movies.rows.filter(movies.marks.isOnWatchlist) == kept)

        movies.choose(.own(.watchlist))
        #expect(movies.rows.map(\.id) == kept.reversed().map(\.id))
        let asked = paths
        movies.query = kept[0].title
        bench.wait()
        #expect(movies.rows.map(\.id) == [kept[0].id] && paths == asked)
    }

    @Test func aCommandReadsNoWatchlist() {
        let other = SampleBench(keys: [.tmdb: "good"])
        #expect(!other.container.makeMovies().rows.isEmpty && other.container.movies.watchlist.items == nil)
    }

    @Test func detailsFillOutAndShareTheWatchlist() throws {
        let movie = try #require(movies.selectedRow)
        let details = bench.container.makeMovieDetails(for: movie)
        #expect(details.details?.directors.isEmpty == false && !details.marks.isOnWatchlist(movie))
        details.toggleWatchlist(movie)
        #expect(details.marks.isOnWatchlist(movie) && movies.marks.isOnWatchlist(movie))
    }

    @Test func failedDetailsLeaveWhatTheListKnewAndCanBeTriedAgain() throws {
        let movie = try #require(movies.selectedRow)
        bench.network.isDown = true
        let details = bench.container.makeMovieDetails(for: movie)
        #expect(details.movie == movie && details.error?.kind == .offline)
        bench.network.isDown = false
        details.reload()
        #expect(details.error == nil && details.details != nil)
    }
}
