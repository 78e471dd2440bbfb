import Feeds
import Foundation
import Providers
import TestSupport
import Testing

/// Filters, series and people, with either provider.
@MainActor
struct MovieBrowsingTests {
    private static let answers: [String: String] = [
        "/3/watch/providers/movie": """
        {"results": [{"provider_id": 9, "provider_name": "Amazon Prime Video", "display_priorities": {"US": 1}},
          {"provider_id": 119, "provider_name": "Amazon Prime Video", "display_priorities": {"FR": 2}},
          {"provider_id": 8, "provider_name": "Netflix", "display_priorities": {"US": 0, "FR": 0}}]}
        """,
        "/3/find/tt5": #"{"movie_results": [], "tv_results": [{"id": 7, "name": "Tides"}]}"#,
        "/3/tv/7": """
        {"id": 7, "name": "Tides", "first_air_date": "", "status": "Returning Series", "episode_run_time": [],
         "genres": [{"id": 10765, "name": "Science-Fiction & Fantastique"}], "created_by": [{"id": 3, "name": "Ann"}],
         "seasons": [{"season_number": 0, "episode_count": 2}, {"season_number": 1, "episode_count": 6},
           {"season_number": 2, "episode_count": 0}],
         "last_episode_to_air": {"season_number": 1, "episode_number": 4, "air_date": "2026-01-01", "runtime": 44},
         "next_episode_to_air": {"season_number": 1, "episode_number": 5, "air_date": "2026-01-08"}}
        """,
        "/3/person/3": """
        {"name": "Ann", "known_for_department": "Acting", "birthday": "1950-02-03", "combined_credits": {
          "cast": [{"id": 1, "title": "Old", "release_date": "1980-01-01", "character": "Cook"},
            {"id": 1, "name": "Chat", "first_air_date": "2020-01-01", "character": "Self - Guest"},
            {"id": 2, "title": "New", "release_date": "2001-01-01", "character": ""}],
          "crew": [{"id": 1, "title": "Old", "department": "Writing", "job": "Story"},
            {"id": 4, "title": "Made", "department": "Directing", "job": "Director"}]}}
        """,
        "/meta/series/tt5.json": """
        {"meta": {"id": "tt5", "type": "series", "name": "Tides", "releaseInfo": "1990–", "director": null, "videos": [
          {"season": 1, "episode": 3, "name": "Three", "released": "2999-01-01T05:00:00.000Z"},
          {"season": 0, "number": 1, "title": "Extra", "released": "1995-01-01T05:00:00.000Z"},
          {"season": 1, "number": 2, "title": "Two", "firstAired": "1990-01-08T05:00:00.000Z"},
          {"season": 1, "episode": 1, "name": "One", "released": "1990-01-01T05:00:00.000Z"},
          {"season": 1, "episode": 4, "released": null}]}}
        """,
        "/catalog/movie/top/search=Ann.json":
            #"{"metas": [{"id": "tt1", "name": "Hers"}, {"id": "tt2", "name": "Ann"}]}"#,
        "/meta/movie/tt1.json": #"{"meta": {"id": "tt1", "name": "Hers", "director": ["Ann"]}}"#,
        "/meta/movie/tt2.json": #"{"meta": {"id": "tt2", "name": "Ann", "cast": ["Bo"]}}"#,
    ]

    private let bench: ServiceBench
    private let cinemeta: Cinemeta
    private let series = Movie(id: "tt5", kind: .series, title: "Tides")

    init() throws {
        bench = try ServiceBench(.response("{}"))
        bench.transport.reply = { .response(Self.answers[$0.address.path] ?? #"{"results": [], "metas": []}"#) }
        cinemeta = Cinemeta(client: bench.client, scheduler: bench.scheduler)
    }

    private func tmdb(_ country: String = "us") -> TMDb {
        TMDb(key: "k", region: Region(country: country, language: "en"), client: bench.client)
    }

    private func ask(_ provider: any MovieProvider, _ query: String) -> WebAddress? {
        _ = provider.movies(.filter(TypedMovieFilter(query).filter), page: 1, freshness: .recent).outcome
        return bench.transport.requests.last?.address
    }

    @Test func tmdbIsSentTheWholeFilterInOneRequest() {
        let query = "genre:horror year:1990..1999 runtime:..100 on:netflix"
        let expected = [
            "with_genres": "27", "primary_release_date.gte": "1990-01-01", "primary_release_date.lte": "1999-12-31",
            "with_runtime.gte": "1", "with_runtime.lte": "100", "with_watch_providers": "8", "watch_region": "US",
            "with_watch_monetization_types": "flatrate|free|ads", "sort_by": "popularity.desc",
            "include_adult": "false", "language": "en-US", "page": "1", "api_key": "k",
        ]
        #expect(ask(tmdb(), query)?.query == expected)
        #expect(bench.transport.requests.map(\.address.path) == ["/3/watch/providers/movie", "/3/discover/movie"])
        #expect(tmdb().remainder(of: TypedMovieFilter(query).filter) == MovieFilter())
    }

    @Test func aServiceHasTheNumberOfTheUsersCountry() {
        #expect(["us", "fr"].map { ask(tmdb($0), "on:prime")?.query["with_watch_providers"] } == ["9", "119"])
    }

    @Test func seriesHaveTheirOwnGenresAndDates() {
        let address = ask(tmdb(), "is:series genre:fantasy,comedy year:2020.. sort:rating")
        #expect(address?.path == "/3/discover/tv" && address?.query["with_genres"] == "10765|35")
        #expect(address?.query["first_air_date.gte"] == "2020-01-01" && address?.query["first_air_date.lte"] == nil)
        #expect(address?.query["vote_count.gte"] == "100")
    }

    @Test(arguments: ["on:hulu", "is:series genre:horror"])
    func whatTMDbWouldIgnoreIsNotSent(query: String) {
        let outcome = tmdb().movies(.filter(TypedMovieFilter(query).filter), page: 1, freshness: .recent).outcome
        #expect(outcome.values.isEmpty && !bench.addresses.contains { $0.contains("discover") })
    }

    @Test func tmdbFindsASeriesByIMDbsID() throws {
        let details = try #require(tmdb().details(of: series, freshness: .recent).outcome.values.last?.value)
        #expect(details.movie.providerIDs == ["tt5", "tv-7"] && details.movie.runtimeMinutes == 44)
        #expect(details.movie.knownGenres == [.sciFi, .fantasy] && details.directors == [Person(name: "Ann", id: 3)])
        #expect(details.run?.seasons.map(\.title) == ["Season 1", "Specials"] && details.run?.hasEnded == false)
        #expect(details.run?.nextEpisode?.airDate?.isoDay == "2026-01-08")
    }

    @Test func aPersonsTitlesComeOnceEachWithAppearancesLast() throws {
        let answer = tmdb().filmography(of: Person(name: "Ann", id: 3), freshness: .recent).outcome.values.last
        let credits = try #require(answer?.value.credits)
        #expect(credits.map(\.movie.id) == ["2", "1", "4", "tv-1"])
        #expect(credits.map(\.department) == ["Acting", "Acting", "Directing", "Appearances"])
        #expect(credits[1].role == "Cook, Story" && answer?.value.birthday?.isoDay == "1950-02-03")
    }

    @Test(arguments: [
        ("genre:sci-fi rating:7", "/catalog/movie/top/genre=Sci-Fi.json", "rating:7"),
        ("genre:horror year:1994", "/catalog/movie/year/genre=1994.json", "genre:horror"),
        ("genre:music year:1990s", "/catalog/movie/top.json", "genre:music year:1990s"),
        ("is:series genre:reality", "/catalog/series/top/genre=Reality-TV.json", "is:series"),
    ])
    func cinemetaIsAskedForOneThingAndLeavesTheRest(query: String, path: String, rest: String) {
        #expect(ask(cinemeta, query)?.path == path)
        #expect(cinemeta.remainder(of: TypedMovieFilter(query).filter) == TypedMovieFilter(rest).filter)
    }

    @Test func cinemetasEpisodesArePutInOrder() throws {
        let run = try #require(cinemeta.details(of: series, freshness: .recent).outcome.values.last?.value.run)
        #expect(run.seasons.map(\.episodeCount) == [4, 1] && !run.hasEnded)
        #expect([run.lastEpisode?.title, run.nextEpisode?.title] == ["Two", "Three"])
        let episodes = cinemeta.episodes(of: series, season: 1, freshness: .recent).outcome.values.last?.value
        #expect(episodes?.map(\.number) == [1, 2, 3, 4])
    }

    @Test func cinemetaCreditsAPersonOnlyWhereItsRecordsDo() {
        let answer = cinemeta.filmography(of: Person(name: "Ann"), freshness: .recent).outcome.values.last
        #expect(answer?.value.credits.map(\.movie.title) == ["Hers"])
    }
}
