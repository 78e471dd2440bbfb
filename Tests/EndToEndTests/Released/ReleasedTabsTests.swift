import Foundation
import TestSupport
import Testing

/// What a released library keeps for the tabs other than News and Sources.
@MainActor
struct ReleasedTabsTests {
    private static let forecast: [String: String] = [
        "api.open-meteo.com/v1/forecast": """
        {"utc_offset_seconds": 0, "current": {"time": "2024-03-01T08:00", "temperature_2m": 10, "weather_code": 0}}
        """
    ]

    /// One movie came from TMDb and the other from Cinemeta.
    @Test func theWatchlistKeepsItsMovies() async throws {
        let library = try ReleasedLibrary()
        let terminal = try library.open("--tab", "movies")
        try await terminal.turnToPreviousChoice(named: "Watchlist")
        try await terminal.wait(
            forEach: "Nine Lanterns", "2021 · 6.8/10 · Mystery", "412 votes", "A keeper counts one light too many.")
        terminal.press(.down)
        try await terminal.wait(forEach: "The Salt Orchard", "2019 · 7.4/10 · Drama", "Two sisters graft pears")
    }

    /// The thread had comments 101 and 102 when it was open.
    @Test func aThreadShowsWhatIsNewSinceTheVisit() async throws {
        let library = try ReleasedLibrary(serving: [
            "hacker-news.firebaseio.com/v0/topstories.json": "[100]",
            "hacker-news.firebaseio.com/v0/item/100.json": """
            {"id": 100, "title": "A clock that runs on tides", "url": "https://clocks.example/tides", "descendants": 3}
            """,
            "hn.algolia.com/api/v1/items/100": """
            {"id": 100, "children": [{"id": 101, "author": "ada", "text": "First."},
                {"id": 102, "author": "bo", "text": "Second."}, {"id": 103, "author": "cy", "text": "Third."}]}
            """,
        ])
        let terminal = try library.open("--tab", "hn")
        try await terminal.wait(for: "3 comments +1")
        terminal.press(.enter)
        try await terminal.wait(forEach: "3 comments · 1 new", "cy · ● new")
    }

    @Test(arguments: [
        (["weather"], "Port Ellery", "Westmarch", "latitude=51.25&longitude=-3.5"),
        (["weather", "Upper Tarn"], "Upper Tarn", "Highfold", "latitude=46.75&longitude=9.5"),
    ])
    func placesKeepTheirOrderAndPositions(command: [String], name: String, region: String, query: String) async throws {
        let library = try ReleasedLibrary(serving: Self.forecast)
        let page = try await library.run(command).output
        #expect(page.contains("\(name), \(region)"))
        #expect(library.server.requests.contains { $0.target.contains(query) })
    }

    @Test func theUnitsStaySwitched() async throws {
        let library = try ReleasedLibrary(serving: Self.forecast)
        #expect(try await library.run("weather", "--line").output.hasPrefix("Port Ellery 50°"))
    }

    @Test func savedPhotosKeepTheirCredits() async throws {
        let referral = "utm_source=newsreel&utm_medium=referral"
        #expect(
            try await ReleasedLibrary().run("photos", "saved").lines == [
                "Red buoy\tInes Marlow\tPixabay\t\thttps://photos.example/red-buoy",
                "A green gate\tOdile Fenn\tUnsplash\t\thttps://photos.example/gate?\(referral)",
                "Slate roofs\tPiet Alder\tWikimedia Commons\tCC0\thttps://photos.example/slate",
                "Picsum 99004\tTomas Wren\tPicsum\t\thttps://photos.example/99004",
            ])
    }

    /// The server has no pictures, as if Pixabay's address had expired.
    @Test func aPixabayPhotoComesFromItsCopy() async throws {
        let library = try ReleasedLibrary()
        let terminal = try library.open("--tab", "photos")
        try await terminal.turnToPreviousChoice(named: "Saved")
        try await terminal.wait(for: "Red buoy")
        terminal.send("d")
        try await terminal.wait(for: "Downloaded to")

        let download = try Data(contentsOf: library.home.folder.appending(path: "red-buoy-pixabay-99000003.png"))
        #expect(try download == Data(contentsOf: ReleasedLibrary.folder.appending(path: "photos/65bd31294d6193a9")))
    }

    @Test func theBestScoreStands() async throws {
        let library = try ReleasedLibrary()
        try await library.open("--tab", "game").wait(for: "Best 290 · level 2")
    }
}
