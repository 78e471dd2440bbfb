import Foundation
import TestSupport
import Testing

@MainActor
struct EditCommandTests {
    private let follower: Follower
    private let news: String = "quay.example/news"

    init() async throws {
        follower = try Follower()
        try await follower.run("add", news, "--folder", "Local/Quay", "--folder", "News", "--title", "Mine")
    }

    private func following() async throws -> String {
        try await follower.run("sources", "--following", "--json").output
    }

    /// The requests that a refresh makes.
    private func refresh(_ arguments: String...) async throws -> [LoopbackServer.Request] {
        let count = follower.server.requests.count
        let outcome = try await Program.run(["refresh"] + arguments, follower.environment, home: follower.home)
        #expect(outcome.status == 0 && outcome.output + outcome.errors == "")
        return Array(follower.server.requests.dropFirst(count))
    }

    @Test func addNamesAndFilesAFeedAndEditChangesThat() async throws {
        #expect(
            try await following() == """
                [
                  {"id": "https://quay.example/news", "name": "Mine", "url": "https://quay.example/news", \
                "folders": ["Local/Quay", "News"], "unread": 2, "paused": false, "failure": null}
                ]

                """)
        let edit = try await follower.run("edit", news, "--title", "", "--folder", "A", "--folder=B/C", "--pause")
        #expect(edit.output == "Edited Quay News (https://quay.example/news).\n")
        #expect(try await following().contains(#""folders": ["A", "B/C"], "unread": 2, "paused": true"#))

        try await follower.run("edit", news, "--folder", "", "--resume", "--address", "https://quay.example/gone")
        try await follower.run("refresh")
        let json = try await following()
        #expect(json.contains(#""folders": [], "unread": 2, "paused": false, "failure": ""#) && json.contains("404"))
    }

    @Test func aHiddenFeedIsOutOfTheCombinedList() async throws {
        try await follower.run("edit", news, "--hide")
        #expect(try await follower.run("articles", "--following").output == "")
        try await follower.run("edit", news, "--show")
        #expect(try await follower.run("articles", "--following").output.contains("Quay News opens"))
    }

    @Test(arguments: [["--pause"], ["--interval", "6h"]])
    func refreshLeavesAFeedAloneUnlessItIsNamed(options: [String]) async throws {
        try await follower.run("add", "quay.example/sport")
        _ = try await Program.run(["edit", news] + options, follower.environment, home: follower.home)
        #expect(try await refresh().map(\.target) == ["/quay.example/sport"])
        #expect(try await refresh(news).map(\.target) == ["/quay.example/news"])
    }

    @Test(arguments: [
        (["--interval", "soon"], "--interval: “soon”"), (["--address", "nonsense"], "--address: That is not"),
        (["--full-text", "alwys"], "Did you mean always?"),
        (["--pause", "--resume"], "only one of --pause or --resume"),
        (["--folder", "/"], "--folder: “/”"), (["--user", "a:b"], "--user: A user name"),
        (["--header", "Cookie: sesame"], "--header takes only -"), (["--header", "-"], "header 2: A header's value"),
    ])
    func aBadValueIsNamedAndChangesNothing(options: [String], message: String) async throws {
        let before = try await following()
        let outcome = try await Program.run(
            ["edit", news, "--title", "Other"] + options, follower.environment, input: "A: 1\nCookie: sesame\rB: 2\n",
            home: follower.home)
        #expect(outcome.status == 2 && outcome.errors.contains(message) && !outcome.errors.contains("sesame"))
        #expect(try await following() == before)
    }

    @Test func aLoneHeaderIsNotTakenForThePassword() async throws {
        let outcome = try await follower.run("edit", news, "--user", "ann", "--header", "-", input: "Cookie: crumb\n")
        #expect(outcome.status == 2)
        #expect(try await !follower.run("export").output.contains("crumb"))
    }

    @Test func aClashNamesTheOtherFeed() async throws {
        try await follower.run("add", "quay.example/sport")
        let outcome = try await follower.run("edit", news, "--address", "https://quay.example/sport")
        #expect(outcome.status == 1 && outcome.errors.contains("as Quay Sport"))
    }

    @Test func secretsAreSentToTheFeedAndNeverPrinted() async throws {
        let input = "sesame\r\nCookie: crumb\nuser-agent: Mine\n"
        var outcomes = [try await follower.run("edit", news, "--user", "ann", "--header", "-", input: input)]
        let headers = try #require(try await refresh().first).headers
        #expect(headers["Authorization"] == "Basic YW5uOnNlc2FtZQ==")
        #expect(headers["Cookie"] == "crumb" && headers["User-Agent"] == "Mine")
        #expect(try await !follower.run("export").output.contains("crumb"))

        outcomes.append(try await follower.run("sources", "--following", "--json"))
        outcomes.append(try await follower.run("edit", news, "--address", "https://old.example/rss"))
        #expect(outcomes.last?.errors.contains("password and headers did not go with it") == true)
        #expect(outcomes.allSatisfy { !"\($0)".contains("sesame") && !"\($0)".contains("crumb") })
        #expect(try await refresh().allSatisfy { $0.headers["Authorization"] == nil && $0.headers["Cookie"] == nil })
    }

    @Test func aRedirectTakesNoHeaderToAnotherOrigin() async throws {
        let input = "Cookie: crumb\nAccept-Language: crumb\n"
        try await follower.run("edit", news, "--address", "https://old.example/rss", "--header", "-", input: input)
        for _ in 1...2 {
            let requests = try await refresh()
            #expect(requests.map { $0.headers["Cookie"] } == ["crumb", nil])
            #expect(requests.map { $0.headers["Accept-Language"] } == ["crumb", nil])
        }
    }

    @Test(arguments: [("sesame\r", 0), ("sesame\u{03}", 130)] as [(String, Int32)])
    func aTerminalDoesNotShowThePassword(typed: String, status: Int32) async throws {
        let terminal = try PseudoTerminal(["edit", news, "--user", "ann"], follower.environment, home: follower.home)
        try await terminal.wait(for: "Password:")
        terminal.send(typed)
        #expect(try await terminal.waitForExit() == status)
        #expect(!terminal.transcript.contains("sesame") && terminal.hasOriginalSettings)
        #expect(try await follower.run("export").output.contains("ann:sesame@") == (status == 0))
    }
}
