import Feeds
import Foundation
import Providers
import Reactive
import TestSupport
import Testing

@testable import Library

/// A failure here means that libraries which people already have would no longer open as they did.
@MainActor
struct FormatTests {
    @Test func releasedMigrationsNeverChange() {
        #expect(digest(of: Schema.version1) == -7_817_724_902_354_778_177)
        let version2 = digest(of: Schema.version2, Schema.queryIndexes, Schema.accountTables, Schema.groupTables)
        #expect(version2 == 4_029_572_901_128_397_106)
    }

    @Test func digestsNeverChange() {
        #expect(digest(of: "Zürich", nil, "a") == -1_764_723_792_794_310_306)
    }

    @Test func vectorsAndOutletsNeverChange() {
        let vector = TermVector(title: "The ferries", summary: "Ferried cats")
        #expect(vector.data.map { String($0, radix: 16) }.joined(separator: " ") == "5d e9 e4 2c 0 2 7d ee c8 f4 0 4")
        #expect(Outlet(link: WebAddress("https://www.quay.example/"), source: "").number == digest(of: "quay"))
    }

    @Test func indexedTermsNeverChange() {
        let terms = { ArticleTerms(title: "Łódź's 東京", summary: $0, body: "<p>Night b<i>oa</i>ts</p>R&amp;D 19").terms }
        #expect(terms("Straße") == " lodz s 東 京 ¶ strasse ¶ night boats r d 19 «lodz «s «東 «京")
        #expect(terms("Night boats…") == " lodz s 東 京 ¶ night boats r d 19 «lodz «s «東 «京")

        let files = ["video/mp4", "image/png", "audio/mpeg"].map { Enclosure(link: "https://a.example/e", type: $0) }
        let episode = ArticleTerms(title: "A", summary: nil, body: nil, author: "Ann Reed", enclosures: files)
        #expect(episode.terms == " a ¶ ¶ ann reed «a »ann »reed ¤audio ¤video")
    }

    @Test func anArticleThatNowFoldsIntoMoreWordsCanStillBeRemoved() throws {
        let rig = Rig()
        try rig.publish([.article("A", body: "Old")])
        try rig.run(script: "UPDATE texts SET opening = opening || ' with words that the index never had'")
        #expect(try rig.publish([.article("A", body: "New")]).libraryError == nil)
        try rig.checkIndex()
    }

    @Test func idsNeverChange() throws {
        let rig = Rig()
        try rig.publish([Item("A", link: "https://a.example/1?utm_source=x#top"), Item("B", guid: "b"), Item("C")])
        #expect(try rig.rows().map(\.id) == ["a.example/1", "item cacef8687506850c", "item 902801777179cef4"])
    }

    @Test func anArticleKeepsItsJSON() throws {
        let article = Article(
            id: "a.example/1", title: "T", link: try address("https://a.example/1"), source: "S", author: "A",
            date: Date(timeIntervalSince1970: 1_768_478_400), summary: "U", body: "<p>B</p>",
            picture: try address("https://a.example/p"), enclosures: [Enclosure(link: "https://a.example/e")])
        try expect(
            article,
            isStoredAs: """
                {"author":"A","body":"<p>B</p>","date":1768478400,"enclosures":[{"link":"https://a.example/e"}],"id":"a.example/1",\
                "link":"https://a.example/1","picture":"https://a.example/p","source":"S","summary":"U","title":"T"}
                """)
        try expect(
            Article(id: "1", title: "T", source: "S"),
            isStoredAs: #"{"enclosures":[],"id":"1","source":"S","title":"T"}"#)
    }

    @Test func aMovieKeepsItsJSON() throws {
        let movie = Movie(
            id: "7", title: "T", year: 1999, rating: 7.5, votes: 12, genres: ["Drama"], synopsis: "S",
            poster: try address("https://a.example/p"), link: try address("https://a.example/7"))
        try expect(
            movie,
            isStoredAs: """
                {"genres":["Drama"],"id":"7","link":"https://a.example/7","poster":"https://a.example/p","rating":7.5,\
                "synopsis":"S","title":"T","votes":12,"year":1999}
                """)
        try expect(Movie(id: "7", title: "T"), isStoredAs: #"{"genres":[],"id":"7","title":"T"}"#)
    }

    @Test func anEntryIsItsMovieWithAFewFieldsMore() throws {
        try expect(MovieEntry(Movie(id: "7", title: "T")), isStoredAs: #"{"genres":[],"id":"7","title":"T"}"#)

        var movie = Movie(id: "t (1999)", kind: .series, title: "T", runtimeMinutes: 40)
        (movie.imdbID, movie.tmdbID, movie.streamers, movie.originalTitle) = ("tt1", 7, ["S"], "O")
        let day = Date(timeIntervalSince1970: 86_400)
        let file = try MovieFile(
            data: Data("Name,Year,Date,WatchedDate,Rating\nT,1999,1970-01-03,1970-01-02,4".utf8), name: "")
        var entry = MovieEntry(movie, viewing: file?.entries.first?.viewing, match: .doubtful)
        (entry.guess, entry.hasEnded, entry.lookup) = ("G", true, .init(date: day, source: "TMDb us"))
        try expect(
            entry,
            isStoredAs: """
                {"genres":[],"guess":"G","hasEnded":true,"id":"t (1999)","imdbID":"tt1","kind":"series",\
                "lookup":{"date":86400,"source":"TMDb us"},"match":"doubtful","originalTitle":"O","runtimeMinutes":40,\
                "streamers":["S"],"title":"T","tmdbID":7,"viewing":{"day":86400,\
                "importedRating":8,"markDay":172800,"rating":8}}
                """)
    }

    @Test func migrationsRunOnceAndAllOrNothing() throws {
        let folder = try TemporaryFolder()
        let url = folder.url.appending(path: "library.sqlite")
        try Rig(file: url).publish([.article("A")])
        let open = { (scripts: [String]) in
            let later = scripts.map { script -> Schema.Migration in { try $0.run(script: script) } }
            return try LibraryFile(url, schema: Schema(migrations: Schema.current.migrations + later)).open().database
        }
        let addition = "CREATE TABLE later AS SELECT title FROM texts"

        #expect(throws: SQLiteError.self) { try open([addition, "NOT SQL"]) }
        #expect(try Rig(file: url).titles() == ["A"])
        _ = try open([addition])
        #expect(try open([addition]).integer("SELECT count(*) FROM later") == 1)
    }

    private func expect<Value: Codable & Equatable>(_ value: Value, isStoredAs json: String) throws {
        #expect(try StoredJSON.text(of: value) == json)
        #expect(try StoredJSON.value(Value.self, from: json) == value)
    }
}
