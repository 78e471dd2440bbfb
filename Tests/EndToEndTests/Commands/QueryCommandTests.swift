import Foundation
import TestSupport
import Testing

/// These read the released library, so they also show that migrating it makes every field searchable.
@MainActor
struct QueryCommandTests {
    @Test func aQueryAloneReadsAllThatIsStoredAndNothingElse() async throws {
        let library = try ReleasedLibrary()
        let titles = try await library.titles("--query", "title:lighthouse OR (folder:garden -slugs) OR source:tide")
        #expect(
            Set(titles) == [
                "Lighthouse gets a new lens", "Pruning pears", "Storm closes the coast road", "Spring tide on Sunday",
            ])
        #expect(library.server.requests.isEmpty)
    }

    @Test func aQueryNarrowsASectionAndTheOldestCanComeFirst() async throws {
        let arguments = ["--following", "--query", "-source:tide is:unread", "--oldest-first", "--limit", "1"]
        let outcome = try await ReleasedLibrary().run(["articles", "--json"] + arguments)
        #expect(try outcome.strings("title") == ["Bakers of Łódź visit"])
    }

    @Test func aSearchHasNoForms() async throws {
        let library = try ReleasedLibrary()
        #expect(try await library.titles("--following", "--search", "crane OR pears") == [])
        #expect(try await library.titles("--following", "--query", "crane OR pears").count == 2)
    }

    @Test func aBadValueIsTextAndIsPointedOut() async throws {
        let outcome = try await ReleasedLibrary().run("articles", "--query", "is:odd")
        #expect(outcome.status == 0 && outcome.lines.isEmpty)
        #expect(outcome.errors.contains("not “odd”") && outcome.errors.contains("No articles match \"is:odd\"."))
    }

    @Test func aQueryIsNeverSentButNarrowsWhatTheWebFinds() async throws {
        let services = try PretendServices()
        let arguments = ["articles", "--json", "--search", "crane", "--query", "title:saved"]
        let outcome = try await Program.run(arguments, services.environment())
        #expect(try outcome.strings("title") == ["Crane \"saved\""])
        #expect(try Set(services.received("q")) == ["crane"])
    }
}
