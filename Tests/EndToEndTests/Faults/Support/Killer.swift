import Foundation
import TestSupport
import Testing

/// Kills commands at random moments of their run, however long a run takes on this machine.
@MainActor
struct Killer {
    private(set) var kills: Int = 0
    private let wanted: Int
    private var random: SeededGenerator
    /// In seconds. It settles a little above the length of a run.
    private var span: Double = 0.2

    var wantsMore: Bool { kills < wanted }

    init(kills: Int, seed: Int) {
        wanted = kills
        random = SeededGenerator(seed: UInt64(seed))
    }

    /// Returns whether the kill came in time. `timeout` does it, because other tests may hold up this actor.
    mutating func run(_ arguments: [String], input: String = "", as subscriber: Subscriber) async throws -> Bool {
        try await run(arguments, input: input, in: subscriber.home, environment: subscriber.environment)
    }

    mutating func run(_ arguments: [String], input: String = "", in home: TemporaryHome, environment: [String: String])
        async throws -> Bool
    {
        let delay = span * Double.random(in: 0.1...1, using: &random)
        let timeout = ["timeout", "--foreground", "--preserve-status", "--signal=KILL", "\(delay)"]
        let outcome = try await Program.run(
            timeout + [Program.path] + arguments, environment, input: input, home: home, executable: "/usr/bin/env",
            timeout: .seconds(90))
        let wasKilled = outcome.status == 128 + SIGKILL
        try #require(wasKilled || outcome.status == 0, "\(outcome.errors)")
        kills += wasKilled ? 1 : 0
        span *= wasKilled ? 1.1 : 0.7
        return wasKilled
    }
}
