import Foundation
import Reactive
import TestSupport
import Testing

@MainActor
struct DoctorTests {
    private let library: String = ".local/share/newsreel/library.sqlite"

    @Test(arguments: ["--offline", "--demo"])
    func opensNoConnectionAndMakesNoFile(flag: String) async throws {
        let (services, home) = (try PretendServices(), try TemporaryHome())
        let outcome = try await Program.run(["doctor", flag], services.environment(), home: home)
        #expect(outcome.status == 0 && outcome.output.contains("Not asked, because of \(flag)."))
        #expect(services.server.connectionCount == 0)
        #expect(try FileManager.default.contentsOfDirectory(atPath: home.folder.path).isEmpty)
    }

    @Test func decodesAnUncachedAnswerFromEachService() async throws {
        let (services, home) = (try PretendServices(), try TemporaryHome())
        _ = try await Program.run(["articles"], services.environment(), home: home)
        let outcome = try await Program.run(["doctor"], services.environment(), home: home)
        #expect(row("NewsAPI", in: outcome) == "ok NewsAPI accepted the key, and answered with 2 articles")
        #expect(row("TMDb", in: outcome) == "ok TMDb accepted the key, and answered with 20 movies")
        #expect(row("Pixabay", in: outcome) == "-- Pixabay Not used without PIXABAY_API_KEY.")
        #expect(services.server.requests.count { $0.target.contains("/top-headlines") } == 2)

        // The other services are answered with an empty feed: status 200, and nothing that they would send.
        for name in ["Google News", "Cinemeta", "Hacker News", "HN Search", "Open-Meteo", "Picsum", "Wikimedia"] {
            #expect(row(name, in: outcome)?.hasPrefix("FAIL") == true, "\(name)")
        }
        #expect(outcome.status == 1)
    }

    @Test func neverShowsAKeyOrAProxysPassword() async throws {
        let (services, home) = (try PretendServices(), try TemporaryHome())
        try home.put("newsapi_key = hush-0001", at: ".config/newsreel/config.ini", permissions: 0o644)
        let secrets = [
            "TMDB_API_KEY": "hush-0002", "https_proxy": services.server.root.replacing("//", with: "//me:hush@"),
        ]
        let outcome = try await Program.run(
            ["doctor"], services.environment(key: nil).merging(secrets) { $1 }, home: home)
        #expect(row("NewsAPI", in: outcome) == "FAIL NewsAPI NewsAPI refused the key.")
        #expect(row("newsapi_key", in: outcome) == "ok newsapi_key set, from the file")
        #expect(outcome.output.contains("chmod 600") && !(outcome.output + outcome.errors).contains("hush"))
    }

    /// No answer ever comes, so asking in turn would not reach a second service in time.
    @Test func asksTheServicesAtOnce() async throws {
        let server = try LoopbackServer { _ in LoopbackReply(steps: [.hang]) }
        let terminal = try PseudoTerminal(["doctor"], ["NEWSREEL_REPLAY": server.root], rows: 60)
        try await terminal.wait(until: "six services are waited for") { _ in server.connectionCount >= 6 }
        try await terminal.wait(for: "80 columns, 60 rows")
    }

    @Test func askingTheTerminalLeavesItAsItWas() async throws {
        let terminal = try PseudoTerminal(["doctor", "--offline"], rows: 60)
        try await terminal.wait(until: "the query comes") { $0.transcript.contains("\u{1B}[c") }
        terminal.send("\u{1B}[6;20;10t\u{1B}[?62;4c")
        #expect(try await terminal.waitForExit() == 0)
        #expect(terminal.text.contains("xterm-256color") && terminal.isRestored)
    }

    @Test func countsWhatTheLibraryHolds() async throws {
        let follower = try Follower()
        try await follower.run("add", "https://quay.example/news")
        let outcome = try await follower.run("doctor", "--offline")
        #expect(row("contents", in: outcome) == "ok contents 1 subscription, 2 articles, 0 saved")
        #expect(row("integrity", in: outcome) == "ok integrity check passed")
    }

    @Test func reportsEveryFaultAndMendsNone() async throws {
        let home = try TemporaryHome()
        let junk = String(repeating: "Not a database. ", count: 100)
        try home.put(junk, at: library)
        try home.put("contry = gb", at: ".config/newsreel/config.ini")
        let outcome = try await Program.run(["doctor", "--offline"], ["BROWSER": "absent"], home: home)
        let faults = ["line 1: There is no such setting. Did you mean country?", "is damaged", "(absent) could not be"]
        #expect(faults.allSatisfy { outcome.output.contains($0) })
        #expect(outcome.status == 1 && outcome.errors == "newsreel: 3 checks failed.\n")
        #expect(home.text(at: library) == junk)
    }

    /// The first line about a subject, with single spaces.
    private func row(_ subject: String, in outcome: Program.Outcome) -> String? {
        outcome.lines.first { $0.dropFirst(8).hasPrefix(subject) }?.split(separator: " ").joined(separator: " ")
    }
}
