import Foundation
import Providers
import Testing

struct MovieFileTests {
    private static let ratings: String = """
        Date,Name,Year,Letterboxd URI,Rating
        2024-01-02,Café,2001,https://boxd.it/a1,4.5
        2024-03-17,"Low, ""Slow"" Boat",2000,https://boxd.it/a2,0.5
        """
    private static let imdbList: String = """
        Position,Const,Created,Description,Title,URL,Title Type,IMDb Rating,Runtime (mins),Year,Genres,Your Rating
        1,tt01,2023-11-01,,Quay,https://www.imdb.com/title/tt01/,Movie,7.8,106,2017,"Drama, War",7
        2,tt02,2023-11-02,"Two

        lines",Tides,https://www.imdb.com/title/tt02/,tvMiniSeries,,,2020,,
        """

    private func read(_ text: String, named name: String = "a.csv", as list: OwnList? = nil) throws -> MovieFile {
        try #require(try MovieFile(data: Data(text.utf8), name: name, as: list))
    }

    private func summary(_ entries: [MovieEntry]) -> [String] {
        entries.map {
            "\($0.movie.fullTitle) \($0.viewing?.rating ?? 0) \(($0.viewing?.day ?? $0.viewing?.markDay)?.isoDay ?? "-")"
        }
    }

    @Test(arguments: [
        ratings, "\u{FEFF}" + ratings.replacing("\n", with: "\r\n") + "\r\n\r\n",
        "My films\n,,,,\n\n" + ratings, ratings.replacing("\n", with: "\r"),
        """
        sep=;
        RATING; Year ;Name;Date
        4,5;2.001;Café;02.01.2024
        ;;;
        0,5;2000;"Low, ""Slow"" Boat";17.03.2024
        """,
        "Name\tYear\tRating\tDate\nCafé\t2001.0\t４．５\t1/2/24\n\"Low, \"\"Slow\"\" Boat\"\t2000\t.5\t3/17/24",
    ])
    func aFileIsTheSameHoweverItWasSaved(text: String) throws {
        let file = try read(text)
        #expect(summary(file.entries) == ["Café (2001) 9 2024-01-02", "Low, \"Slow\" Boat (2000) 1 2024-03-17"])
        #expect(file.list == .seen && file.remarks.isEmpty)
    }

    @Test(arguments: [String.Encoding.utf16, .windowsCP1252])
    func soIsOneInAnotherEncoding(encoding: String.Encoding) throws {
        let data = try #require(Self.ratings.data(using: encoding))
        #expect(try MovieFile(data: data, name: "")?.entries == read(Self.ratings).entries)
    }

    @Test func imdbsRowsKeepTheirIDsAndFacts() throws {
        let file = try read(Self.imdbList)
        #expect(file.list == .watchlist && file.entries.map(\.id) == ["tt01", "tt02"])
        #expect(file.entries.map(\.movie.kind) == [.movie, .series] && file.entries.allSatisfy { $0.viewing == nil })
        #expect(file.entries[0].movie.genres == ["Drama", "War"] && file.entries[0].movie.runtimeMinutes == 106)
    }

    @Test func aLetterboxdListIsFoundBelowItsOwnDescription() throws {
        let text = """
            Letterboxd list export v7,,,,
            Date,Name,Tags,URL,Description
            2023-04-17,Best,,https://boxd.it/l,"One.

            Two."
            ,,,,
            Position,Name,Year,URL,Description
            1,First,2013,https://boxd.it/1,
            2,Second,,https://boxd.it/2,
            """
        #expect(try read(text).entries.map(\.movie.fullTitle) == ["Second", "First (2013)"])
    }

    @Test func onlyItsNameOrTheUserCanTellTheWatchlistFromTheSeenList() throws {
        let text = "Date,Name,Year,Letterboxd URI\n2024-01-02,Café,2001,https://boxd.it/a1"
        let names = ["watchlist.csv", "Watched (1).CSV", "films.csv", "watched-watchlist.csv"]
        #expect(try names.map { try read(text, named: $0).list } == [.watchlist, .seen, nil, nil])
        #expect(try read(Self.ratings, named: "my-watchlist.csv").list == nil)
        #expect(try read(text, named: "watchlist.csv", as: .seen).list == .seen)
    }

    @Test func aRowIsKeptWithoutAValueThatCannotBeRead() throws {
        let file = try read("Date,Name,Year,Rating\n01/02/2024,Café,soon,70\n2024-01-02,,2001,1")
        #expect(summary(file.entries) == ["Café 0 -"])
        #expect(file.remarks.count == 4 && file.remarks.last == "Line 3 has no title.")
        #expect(file.remarks[1].contains("Line 2") && file.remarks[1].contains("01/02/2024"))
    }

    @Test(arguments: [
        ("Name,Year\nA,2001\n\"B,2002\nC,2003", "Line 3 opens"), ("Name,Year\nLow, Slow,2001", "Line 2 has more cells"),
        ("Position,Const,Name,Birth Date\n1,nm1,Ann,", "people"), ("Const,Year\ntt1,2001", "no Title"),
        ("Name,Year\n" + String(repeating: "A,2001\n", count: 20_001), "20,000 rows"),
    ])
    func aDamagedFileIsRefusedWithItsCause(text: String, cause: String) {
        let error = #expect(throws: MovieFile.Unreadable.self) { try MovieFile(data: Data(text.utf8), name: "") }
        #expect(error?.message.contains(cause) == true)
    }

    @Test(arguments: ["", "https://a.example/feed name year", "Channel Id,Channel Url,Channel Title\na,b,c"])
    func otherFilesAreNotTakenForMovies(text: String) throws {
        #expect(try MovieFile(data: Data(text.utf8), name: "") == nil)
    }

    // MARK: Importing

    @Test func importingAgainChangesNothing() throws {
        let file = try read(Self.ratings)
        let again = MovieImport(file, into: MovieImport(file, into: []).changes)
        #expect(again.changes.isEmpty && again.knownCount == 2)
    }

    @Test func namesakesStayApartAndViewingsOfOneMovieDoNot() throws {
        let rows =
            "\n2024-01-01,Twin,2001,https://boxd.it/1,4,2020-01-01\n2024-01-02,Twin,2001,https://boxd.it/2,,2021-01-01"
        let watched = try read("Date,Name,Year,Letterboxd URI,Rating,Other" + rows)
        let first = MovieImport(watched, into: []).changes
        #expect(Set(first.map(\.id)).count == 2 && MovieImport(watched, into: first).changes.isEmpty)
        let diary = try read("Date,Name,Year,Letterboxd URI,Rating,Watched Date" + rows)
        #expect(summary(MovieImport(diary, into: []).changes) == ["Twin (2001) 8 2021-01-01"])
    }

    @Test func aRowJoinsTheSameMovieFromAProvider() throws {
        let kept = [MovieEntry(Movie(id: "7", title: "Cafe", year: 2001), viewing: .init())]
        let outcome = MovieImport(try read(Self.ratings), into: kept)
        #expect(outcome.addedCount == 1 && outcome.updatedCount == 1)
        #expect(outcome.changes.first?.id == "7" && outcome.changes.first?.viewing?.rating == 9)
    }

    private func importing(_ texts: String..., into start: [MovieEntry] = []) throws -> [MovieEntry] {
        try texts.reduce(start) { kept, text in
            let changes = MovieImport(try read(text, as: .seen), into: kept).changes
            return kept.filter { entry in !changes.contains { $0.id == entry.id } } + changes
        }
    }

    @Test func aRatingGivenHereStaysUntilTheFileSaysSomethingNew() throws {
        let diary = "Date,Name,Year,Rating,Watched Date\n2024-05-01,Heat,1995,2,2024-04-30"
        let ratings = "Date,Name,Year,Rating\n2024-05-01,Heat,1995,"
        var kept = try importing(diary, ratings + "4", diary)
        #expect(summary(kept) == ["Heat (1995) 8 2024-04-30"])
        kept[0].viewing?.rating = 3
        #expect(try importing(diary, ratings + "4", into: kept) == kept)
        #expect(try importing(ratings + "5", into: kept).first?.viewing?.rating == 10)
    }

    @Test func aTableOfOnesOwnMayBeOutOfTen() throws {
        #expect(try read("Title,Year,Rating\nA,2001,9\nB,2001,4").entries.map(\.viewing?.rating) == [4, 9])
    }

    @Test func aRowGainsIMDbsIDFromALaterFile() throws {
        let kept = try importing("Name,Year\nNoise,2022", "Const,Title,Year\ntt04,Noise,2022")
        #expect(kept.map(\.sureIDs) == [["tt04"]])
    }

    @Test func linksAndSpellingsKeepNamesakesApart() throws {
        let linked = "Name,Year,Letterboxd URI\nNoise,2022,https://boxd.it/"
        #expect(try importing(linked + "a", linked + "b", linked + "a").count == 2)
        let table = "Title,Year\n+1,2013\n1,2013\nRoma,2018\nROMA,2018"
        #expect(try importing(table, table).count == 3)
    }

    // MARK: Exporting

    @Test func aDayOfMarkingIsNotGivenAsADayOfViewing() throws {
        let entry = try #require(try read(Self.ratings).entries.first)
        #expect(LetterboxdCSV(hasViewings: true).line(for: entry) == "Café,2001,,,https://boxd.it/a1,4.5,\n")
    }

    @Test(arguments: ["=1+1", "+1", "-30-", "@home", "'=x", "'71", "A, \"B\"; C"])
    func aTitleStaysTextAndComesBack(title: String) throws {
        let csv = LetterboxdCSV(hasViewings: true)
        let entry = MovieEntry(Movie(id: "7", title: title, year: 2001), viewing: .init(rating: 7))
        let line = csv.line(for: entry)
        #expect(line.hasSuffix(",2001,,7,,3.5,\n") && !"=+-@".contains(line.prefix(1)))
        #expect(summary(try read(csv.header + line).entries) == summary([entry]))
    }

    @Test func letterboxdIsGivenNoNumberThatCouldBeAnotherMovies() {
        var guess = MovieEntry(Movie(id: "a (2001)", title: "A", year: 2001), match: .waiting)
        guess.setMatch(Movie(id: "7", title: "B"), as: .doubtful)
        let entries = [guess, MovieEntry(Movie(id: "tv-7", kind: .series, title: "A", year: 2001))]
        #expect(entries.map(LetterboxdCSV(hasViewings: false).line) == ["A,2001,,,\n", "A,2001,,,\n"])
    }
}
