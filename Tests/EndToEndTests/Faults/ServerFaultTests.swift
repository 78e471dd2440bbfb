import Foundation
import Reactive
import TestSupport
import Testing
import ViewModels

@MainActor
struct ServerFaultTests {
    private typealias Fault = (name: String, reply: LoopbackReply, message: String)

    private static let opening: LoopbackReply.Step = .send("HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n<rss>")

    private let subscriber: Subscriber

    init() throws {
        subscriber = try Subscriber()
    }

    @Test func eachFaultIsNamedAndCostsNothing() async throws {
        try await expectNamedAndHarmless([
            ("reset", LoopbackReply(steps: [Self.opening, .reset]), "The connection to reset.example was reset."),
            ("cut", LoopbackReply(steps: [Self.opening, .close]), "The answer from cut.example was cut short."),
            ("loop", .redirect(to: "/feed", status: 301), "loop.example redirects in a loop, or more than 10 times."),
            ("login", LoopbackReply("<html><form>Sign in</form></html>"), "not a feed. It may be a login page."),
            ("busy", LoopbackReply("", status: 429, headers: ["Retry-After": "600"]), "asks to be left alone until 2"),
            ("steering", .redirect(to: subscriber.server.root, status: 301), "is on this machine or its network"),
        ])
        #expect(subscriber.server.requests.count { $0.target == "/busy.example/feed" } == 2, "The pause was not kept.")
    }

    /// These take the whole of the time allowed. `FeedsTests` checks them against a shorter one.
    @Test(.enabled(if: Soak.isOn))
    func aSlowServerIsGivenUpOn() async throws {
        let trickle: [LoopbackReply.Step] = (1...200).flatMap { _ in [.pause(.milliseconds(300)), .send(" ")] }
        try await expectNamedAndHarmless([
            ("hung", LoopbackReply(steps: [.hang]), "hung.example did not answer in 30 seconds."),
            ("slow", LoopbackReply(steps: [Self.opening] + trickle), "too slowly to finish in 30 seconds."),
        ])
    }

    /// Each would take gigabytes or hours if it were not refused, and the program is allowed neither.
    @Test func whatIsPastALimitIsRefusedInBoundedTimeAndMemory() async throws {
        // After this beginning of a gzip stream, every zero byte stands for a thousand letters.
        let beginning = try #require(Data(base64Encoded: "H4sIAAAAAAACA+3BAQ0AAADCoKzvX8IeDigA"))
        let bomb = LoopbackReply(beginning + Data(count: 2 << 20), headers: ["Content-Encoding": "gzip"])
        let endless = [LoopbackReply.Step](repeating: .sendData(Data(count: 1 << 20)), count: 4_000)
        let entities = (1...12).map { "<!ENTITY e\($0) \"\(String(repeating: "&e\($0 - 1);", count: 10))\">" }
        let laughs = "<!DOCTYPE rss [<!ENTITY e0 \"ha\">\(entities.joined())]><rss><title>&e12;</title></rss>"
        let nested = "<rss>" + String(repeating: "<a>", count: 200_000)
        let nestedJSON = #"{"items": "# + String(repeating: "[", count: 200_000)

        try await expectNamedAndHarmless(
            [
                ("bomb", bomb, "is over the limit of 32 MB."),
                ("endless", LoopbackReply(steps: [.send("HTTP/1.1 200 OK\r\n\r\n")] + endless), "limit of 32 MB."),
                ("laughs", LoopbackReply(laughs), "Its entities expand beyond the limit of 1 MB"),
                ("nested", LoopbackReply(nested), "nested deeper than the limit of 256 levels."),
                ("json", LoopbackReply(nestedJSON), "nested deeper than the limit of 256 levels."),
            ], under: ["prlimit", "--data=\(512 << 20)", "--cpu=20"])
    }

    /// Follows feeds that work, makes them fail, and mends them again.
    private func expectNamedAndHarmless(_ faults: [Fault], under limits: [String] = []) async throws {
        func serve(_ reply: (Int) -> LoopbackReply) {
            for (index, fault) in faults.enumerated() {
                subscriber.newsroom.serve(reply(index), at: "\(fault.name).example/feed")
            }
        }
        serve { LoopbackReply(Newsroom.feed(edition: $0)) }
        try await subscriber.follow(faults.map { "https://\($0.name).example/feed" })
        let before = try await (subscriber.rows(), subscriber.run(["export"]))

        serve { faults[$0].reply }
        let outcome = try await subscriber.run(["refresh"], under: limits)
        #expect(outcome.status == 1)
        for fault in faults {
            let line = outcome.errors.split(separator: "\n").first { $0.contains("//\(fault.name).example/") }
            #expect(line?.contains(fault.message) == true, "\(fault.name): \(outcome.errors)")
        }
        #expect(try await (subscriber.rows(), subscriber.run(["export"])) == before)

        serve { LoopbackReply(Newsroom.feed(edition: $0)) }
        #expect(try await subscriber.run(["refresh"]).status == 0)
        #expect(try await subscriber.rows() == before.0)
    }
}
