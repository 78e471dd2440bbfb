import Foundation
import Providers
import Testing

@testable import ViewModels

@MainActor
struct OwnMoviesTests {
    private let bench = SampleBench(keys: [.tmdb: "good"])
    private let movies: MoviesViewModel

    init() {
        movies = bench.show(bench.container.makeMovies())
    }

    private var store: MovieStore { bench.container.movies }

    private func add(_ rows: String, to list: OwnList = .watchlist) throws {
        let file = try #require(try MovieFile(data: Data("Name,Year,Rating\n\(rows)".utf8), name: "", as: list))
        store.add(file, to: list).runToEnd { _ in }
    }

    private func titles(on list: OwnList, _ query: String = "") -> [String] {
        movies.choose(.own(list))
        movies.query = query
        bench.wait()
        return movies.rows.map(\.title)
    }

    private func listed(_ title: String) throws -> Movie {
        try #require(movies.rows.first { $0.title == title })
    }

    @Test func aSeriesAndAMovieWithOneNumberStayApart() throws {
        let movie = try listed("The Cartographer’s Apology")
        movies.toggleWatchlist(movie)
        movies.switchKind()
        let series = try listed("The Night Ferry")
        #expect(series.tmdbID == movie.tmdbID && !movies.marks.isOnWatchlist(series))
        movies.toggleWatchlist(series)
        #expect(titles(on: .watchlist) == [series.title, movie.title])
        movies.toggleWatchlist(movie)
        #expect(titles(on: .watchlist) == [series.title])
    }

    @Test func theWatchlistIsFilteredByLengthAndService() throws {
        for movie in movies.rows { movies.toggleWatchlist(movie) }
        #expect(titles(on: .watchlist, "runtime:..110 on:settee+ sort:title") == ["Goose of War", "The Slowest Heist"])
    }

    @Test func offlineTheListIsWholeAndSaysWhatItCouldNotJudge() throws {
        bench.network.isDown = true
        try add("Goose of War,2026,")
        #expect(try movies.marks.isOnWatchlist(listed("Goose of War")))
        #expect(titles(on: .watchlist) == ["Goose of War"] && movies.error == nil)
        #expect(titles(on: .watchlist, "runtime:100").isEmpty && movies.caveats.first?.hasPrefix("1 left out") == true)
    }

    @Test func importedRowsAreMatchedAndKeepTheirOwnTitles() throws {
        let goose = try listed("Goose of War")
        try add("goose of war!,2026,\nLost Property,,\nOur Wedding,2011,")
        #expect(titles(on: .watchlist) == ["goose of war!", "Lost Property", "Our Wedding"])
        #expect(movies.rows.map { movies.marks.entry(for: $0)?.match } == [.sure, .doubtful, .notFound])
        #expect(movies.marks.isOnWatchlist(goose) && movies.rows[0].runtimeMinutes == 88)
        #expect(titles(on: .watchlist, "is:doubtful") == ["Lost Property"])
    }

    @Test func aDoubtfulMatchMarksNothingUntilTheUserConfirmsIt() throws {
        try add("Lost Property,,")
        _ = titles(on: .watchlist)
        let match = bench.container.makeMatch(for: try #require(movies.marks.entry(for: movies.rows[0])))
        let found = try #require(match.candidates.first)
        #expect(!movies.marks.isOnWatchlist(found))
        match.choose(found)
        #expect(movies.marks.isOnWatchlist(found) && movies.caveats.isEmpty)

        match.choose(nil)
        movies.reload()
        bench.wait()
        #expect(movies.rows[0].providerIDs.isEmpty && movies.rows[0].synopsis == nil)
    }

    @Test func aLookupDoesNotBringBackWhatWasRemovedMeanwhile() throws {
        try add("Goose of War,2026,\nOpen Plan,2026,")
        bench.network.delays["api.themoviedb.org"] = .seconds(5)
        _ = titles(on: .watchlist)
        movies.toggleWatchlist(movies.rows[0])
        bench.wait(.seconds(60))
        #expect(movies.rows.map(\.title) == ["Open Plan"] && movies.rows[0].runtimeMinutes == 93)
    }

    @Test func matchingWaitsWhileAnotherTabIsInView() throws {
        try add("Goose of War,2026,")
        bench.network.delays["api.themoviedb.org"] = .seconds(5)
        _ = titles(on: .watchlist)
        movies.disappear()
        bench.wait(.seconds(60))
        #expect(movies.rows.first?.runtimeMinutes == nil)
        movies.appear()
        bench.wait(.seconds(60))
        #expect(movies.rows.first?.runtimeMinutes == 88 && !movies.isLoading)
    }

    @Test func aLongListIsReadAWindowAtATime() throws {
        bench.network.isDown = true
        try add((1...300).map { "Part \($0),2001," }.joined(separator: "\n"))
        #expect(titles(on: .watchlist).count == 100 && movies.count == 300)
        for _ in 1...199 {
            movies.moveSelection(by: 1)
            bench.wait(.zero)
        }
        #expect(movies.selectedRow?.title == "Part 200" && movies.place?.number == 200)
        movies.selectLast()
        bench.wait()
        #expect(movies.selectedRow?.title == "Part 300" && movies.place?.number == 300)
    }

    @Test func withNoKeyAnIDIsFoundToBeASeries() throws {
        let bench = SampleBench()
        bench.network.answers["v3-cinemeta.strem.io"] = (200, "{}")
        bench.network.pages["/meta/series/tt5.json"] = #"{"meta": {"id": "tt5", "type": "series", "name": "Tides"}}"#
        let file = try #require(try MovieFile(data: Data("Title,Year,imdbID\nTides,2020,tt5".utf8), name: ""))
        bench.container.movies.add(file, to: .watchlist).runToEnd { _ in }
        #expect(bench.show(bench.container.makeMovies(.own(.watchlist))).rows.map(\.kind) == [.series])
    }

    @Test func servicesAreAskedForAgainAfterAWeek() throws {
        movies.toggleWatchlist(try listed("Goose of War"))
        let counts = [0, 6, 2].map { days in
            movies.moveChoice(by: 1)
            bench.wait(.seconds(days * 86_400))
            _ = titles(on: .watchlist)
            return bench.network.requests.count { $0.path == "/3/movie/990000005" }
        }
        #expect(counts == [1, 1, 2])
    }

    @Test func seeingAMovieMovesItAndOneUndoMovesItBack() throws {
        let movie = try listed("Goose of War")
        movies.toggleWatchlist(movie)
        let form = bench.container.makeViewingForm(for: movie)
        form.set("11", for: form.focus)
        form.submit()
        #expect(form.state != .saved)
        form.set("8", for: form.focus)
        form.submit()
        #expect(movies.marks.viewing(of: movie)?.rating == 8 && !movies.marks.isOnWatchlist(movie))

        movies.query = "is:unseen"
        bench.wait()
        #expect(movies.rows.count == 11)
        bench.container.edits.undo()
        #expect(movies.marks.viewing(of: movie) == nil && movies.marks.isOnWatchlist(movie))
    }

    @Test func theSeenListGoesByTheUsersOwnRatings() throws {
        try add("Salt and Static,2026,2\nOpen Plan,2026,5\nGoose of War,2026,4", to: .seen)
        #expect(titles(on: .seen, "rating:7 sort:rating") == ["Open Plan", "Goose of War"])
    }

    @Test func todayHasASeriesOnlyWhileItsEpisodeIsNew() throws {
        movies.switchKind()
        movies.choose(.list(bench.container.providers.movies.list(nearest: "popular", of: .series)))
        for series in movies.rows { movies.toggleWatchlist(series) }
        let today = bench.show(bench.container.makeToday())
        let news = today.briefing?.movies.map { "\($0.movie.title) \($0.episode?.code ?? "")" }
        #expect(news == ["Allotment S1 E2", "The Night Ferry S2 E3"])
    }
}
