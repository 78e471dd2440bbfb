import Foundation
import TestSupport
import Testing

@MainActor
struct RuleCommandTests {
    private static let settings: String = """
        [feed quay]
        run = cat ~/feed.xml

        [rule adverts]
        when = title:sponsored
        do = hide

        [rule ferries]
        when = ferry source:quay
        do = tag boats, run log

        [command log]
        run = sh -c 'echo "$1" >> ~/log; test "$1" != "Ferry 3" || { echo No display >&2; exit 1; }' sh {title}
        """

    private let follower: Follower

    init() async throws {
        follower = try Follower()
        try follower.home.put(Self.settings, at: ".config/newsreel/config.ini")
        try publish("Ferry 1", "Sponsored")
        try await follower.run("refresh")
    }

    @Test func aFirstFetchIsHiddenAndTaggedButRunsNothing() async throws {
        #expect(try await follower.run("articles", "--following", "--json").strings("title") == ["Ferry 1"])
        #expect(try await follower.run("articles", "--query", "tag:boats", "--count").output == "1\n")
        #expect(logged.isEmpty)
    }

    @Test func refreshesAtOnceRunEachCommandOnceAndWaitForIt() async throws {
        let titles = (4...9).map { "Ferry \($0)" }
        try publish(titles + ["Ferry 1"])
        let runs = (1...3).map { _ in Task { try await follower.run("refresh").status } }
        for run in runs { #expect(try await run.value == 0) }
        #expect(logged.sorted() == titles)
    }

    @Test func aFailureIsNamedAndTheRestStillRun() async throws {
        try publish("Ferry 2", "Ferry 3", "Ferry 4")
        let outcome = try await follower.run("refresh")
        #expect(outcome.status == 0 && outcome.errors.contains("log failed for the rule ferries: No display"))
        #expect(logged.count == 3)
    }

    private var logged: [String] {
        let text = try? String(contentsOfFile: follower.home.folder.path + "/log", encoding: .utf8)
        return text?.split(separator: "\n").map(String.init) ?? []
    }

    private func publish(_ titles: String...) throws {
        try publish(titles)
    }

    private func publish(_ titles: [String]) throws {
        let items = titles.map { "<item><title>\($0)</title><guid isPermaLink=\"false\">\($0)</guid></item>" }
        try follower.home.put("<rss><channel>\(items.joined())</channel></rss>", at: "feed.xml")
    }
}
