import Foundation
import TestSupport
import Testing

@MainActor
struct MarkCommandTests {
    @Test(arguments: [("read", "unread"), ("saved", "unsaved")])
    func marksByIDAndByLinkAndTakesThatBack(state: String, opposite: String) async throws {
        let scripter = try await Scripter()
        let notice = try #require(try await scripter.ids("notice").first)
        let outcome = try await scripter.run("mark", state, notice, Scripter.ferry)
        #expect(outcome.status == 0 && outcome.output.isEmpty && outcome.errors.isEmpty)
        #expect(try await scripter.titles("is:\(state)") == ["Ferry *fares* rise", "Notice"])

        try await scripter.run("mark", opposite, notice)
        #expect(try await scripter.titles("is:\(state)") == ["Ferry *fares* rise"])
    }

    @Test func aLinkHasManySpellingsAndCanNameSeveralArticles() async throws {
        let scripter = try await Scripter()
        try await scripter.run("mark", "read", "http://QUAY.example/crane?utm_source=mail#top", Scripter.show)
        #expect(try await scripter.titles("is:read") == ["Crane", "Episode two", "Episode one"])
    }

    @Test func readsStandardInputAsPeopleSaveIt() async throws {
        let scripter = try await Scripter()
        let notice = try #require(try await scripter.ids("notice").first)
        let input = "\u{FEFF}\(notice.uppercased())\r\n\r\n  \(Scripter.crane) \r\n\(notice)"
        #expect(try await scripter.run("tag", "#To Read", "-", Scripter.ferry, input: input).status == 0)
        #expect(try await scripter.titles("tag:to-read") == ["Ferry *fares* rise", "Crane", "Notice"])

        try await scripter.run("tag", "to-read", "--remove", "--query", "crane OR notice")
        #expect(try await scripter.titles("tag:to-read") == ["Ferry *fares* rise"])
    }

    @Test func nothingToMarkIsNoFailure() async throws {
        let scripter = try await Scripter()
        #expect(try await scripter.run("mark", "read", "-", input: "\n").status == 0)
        #expect(try await scripter.run("mark", "read", "--query", "lighthouse").status == 0)
        #expect(try await scripter.titles("is:read") == [])
    }

    @Test func namesWhatMatchesNothingAndChangesNothing() async throws {
        let scripter = try await Scripter()
        let outcome = try await scripter.run("mark", "read", Scripter.crane, "0123456789abcdef", "https://a.example/")
        #expect(outcome.status == 1)
        #expect(
            outcome.errors == """
                newsreel: No stored article has these ids or links:
                  "0123456789abcdef"
                  "https://a.example/"
                  Nothing has been changed.

                """)
        #expect(try await scripter.titles("is:read") == [])
    }

    @Test(arguments: [
        ("", "is empty"), (" ", "takes some text"), ("()", "is empty"), ("\"\"", "is empty"), ("-is:odd", "not “odd”"),
        ("crane OR has:wings", "not “wings”"), ("before:soon", "not “soon”"),
    ])
    func refusesAQueryThatIsEmptyOrMistaken(query: String, reason: String) async throws {
        let scripter = try await Scripter()
        for command in [["mark", "read"], ["tag", "later"]] {
            let outcome = try await scripter.run(command[0], command[1], "--query", query)
            #expect(outcome.status == 2 && outcome.errors.contains(reason))
        }
        #expect(try await scripter.titles("is:read OR tag:later") == [])
    }

    @Test(arguments: [["mark"], ["mark", "read"], ["tag"], ["tag", "later"], ["tag", "a;b", "-"]])
    func refusesWhatIsMissing(arguments: [String]) async throws {
        #expect(try await Program.run(arguments).status == 2)
    }

    @Test func marksMoreThanOneBatch() async throws {
        let scripter = try await Scripter(older: 1_200)
        for change in [["mark", "read"], ["mark", "saved"], ["tag", "old"]] {
            try await scripter.run(change[0], change[1], "--query", "title:old")
        }
        #expect(try await scripter.run("articles", "--count", "--query", "is:read is:saved tag:old").output == "1200\n")
    }

    @Test func whatIsSavedOrTaggedOutlivesItsLibrary() async throws {
        let scripter = try await Scripter()
        try await scripter.run("mark", "saved", Scripter.ferry)
        try await scripter.run("tag", "later", Scripter.crane)
        let ids = try await scripter.ids("is:saved OR tag:later")
        let backup = scripter.home.folder.appending(path: "backup").path
        try await scripter.run("backup", backup)
        try await scripter.run("restore", backup)
        #expect(try await scripter.ids() == ids)
        #expect(try await scripter.run("read", Scripter.ferry, "--offline", "--plain").lines.last == "The end.")

        // No feed lists them now, so each goes with its mark.
        try await scripter.run("mark", "unsaved", Scripter.ferry)
        try await scripter.run("tag", "later", "--remove", Scripter.crane)
        #expect(try await scripter.ids() == [])
    }

    @Test func tellsATerminalWhatItDid() async throws {
        let scripter = try await Scripter()
        let terminal = try PseudoTerminal(["mark", "read", Scripter.show], home: scripter.home)
        try await terminal.wait(for: "Marked 2 articles as read.")
    }

    @Test func theOpenApplicationShowsTheChanges() async throws {
        let scripter = try await Scripter()
        let terminal = try PseudoTerminal([], scripter.environment, columns: 140, rows: 40, home: scripter.home)
        try await terminal.wait(forEach: "[Following 5]", "● Crane")

        try await scripter.run("mark", "read", Scripter.crane)
        try await terminal.wait(for: "[Following 4]")
        try await terminal.wait(forAbsenceOf: "● Crane")
        try await scripter.run("mark", "saved", Scripter.crane)
        try await terminal.wait(for: "★")
        try await scripter.run("tag", "later", Scripter.crane)
        try await terminal.wait(for: "#later")
        try await scripter.run("tag", "later", "--remove", Scripter.crane)
        try await terminal.wait(forAbsenceOf: "#later")
    }
}
