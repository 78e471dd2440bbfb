import Foundation
import TestSupport
import Testing

@MainActor
struct MoviesCommandTests {
    private static let header: String = "Date,Name,Year,Letterboxd URI"
    private let home: TemporaryHome

    init() throws {
        home = try TemporaryHome()
    }

    private func run(_ arguments: String..., input: String = "") async throws -> Program.Outcome {
        try await Program.run(arguments + ["--offline"], input: input, home: home)
    }

    @Test func aFileThatCouldBeEitherListSaysHowToTell() async throws {
        let file = Self.header + "\n2024-01-02,=Boat,2001,https://boxd.it/a1"
        let refused = try await run("import", "-", input: file)
        #expect(refused.status == 1 && refused.errors.contains("--as watchlist or --as seen"))
        #expect(
            try await run("import", "-", "--as", "watchlist", input: file).output == "Added 1 title to the watchlist.\n"
        )
        #expect(
            try await run("movies", "watchlist", "--csv").lines == [
                "Title,Year,imdbID,tmdbID,LetterboxdURI", "'=Boat,2001,,,https://boxd.it/a1",
            ])
        #expect(try await run("movies", "seen", "--json").output == "[]\n")
    }

    @Test func letterboxdsWholeExportFillsBothLists() async throws {
        let files = [
            "watchlist": "\n2024-01-02,Later,2020,https://boxd.it/1",
            "watched": "\n2024-01-02,Boat,2001,https://boxd.it/2\n2024-01-03,Quay,2002,https://boxd.it/3",
            "ratings": ",Rating\n2024-01-02,Boat,2001,https://boxd.it/2,4.5",
            "diary": ",Rating,Watched Date\n2024-01-03,Quay,2002,https://boxd.it/entry,,2019-05-06",
        ]
        for (name, rows) in files {
            try Data((Self.header + rows).utf8).write(to: home.folder.appending(path: name + ".csv"))
        }
        #expect(try await run("import", home.folder.path).status == 0)
        #expect(try await run("movies", "watchlist").lines == ["Later\t2020\t\thttps://boxd.it/1"])
        #expect(
            try await run("movies", "seen").lines == [
                "Boat\t2001\t\thttps://boxd.it/2\t9\t", "Quay\t2002\t\thttps://boxd.it/3\t\t2019-05-06",
            ])
    }

    @Test func aQueryThatCannotBeHonouredPrintsNothing() async throws {
        let (mistaken, keyless) = (
            try await run("movies", "--query", "year:19"), try await run("movies", "--query", "on:mubi")
        )
        #expect(mistaken.status == 2 && mistaken.errors.contains("year: takes"))
        #expect(keyless.status == 1 && keyless.errors.contains("TMDb key") && keyless.output.isEmpty)
    }

    @Test func theSampleAnswersWhatToWatchTonight() async throws {
        let tonight = try await run("movies", "watchlist", "--demo", "--query", "runtime:..100 on:mine is:movie")
        #expect(tonight.lines.map { $0.prefix { $0 != "\t" } } == ["Goose of War", "The Quiet Carriage"])
        let series = try await run("movies", "trending", "--series", "--demo", "--json").output
        #expect(series.contains(#""id": "990000001", "kind": "series""#))
    }

    @Test func searchTakesEveryWordAsText() async throws {
        #expect(try await run("movies", "--demo", "--search", "war").lines.map { $0.prefix(12) } == ["Goose of War"])
    }
}
