import Foundation
import Reactive
import TestSupport
import Testing
import ViewModels

/// `kill -9` at random moments. The soak makes 200 kills in all.
@MainActor
struct KillFaultTests {
    private let subscriber: Subscriber

    init() throws {
        subscriber = try Subscriber()
    }

    @Test func whileRefreshing() async throws {
        try await subscriber.follow(Newsroom.desks(0..<6))
        let marks = try await markAndKill(confirming: 4, pause: .zero)
        var stored = try await Set(subscriber.rows().map(\.title))
        var killer = Killer(kills: Soak.isOn ? 70 : 4)
        var partial = 0

        while killer.wantsMore {
            let wasKilled = try await killer.run(["refresh"], as: subscriber)
            let rows = try await subscriber.rows()
            let titles = Set(rows.map(\.title))
            #expect(titles.isSuperset(of: stored) && titles.count == rows.count)
            #expect(rows.count.isMultiple(of: 10), "A feed was stored in part.")
            #expect(marks.subtracting(Marks(rows)) == Marks())
            try await subscriber.expectSoundLibrary()
            if wasKilled, titles != stored { partial += 1 }
            stored = titles
        }
        try await subscriber.refresh()
        Soak.report("\(killer.kills) kills while refreshing, \(partial) of them after some feeds had been stored")
    }

    @Test func whileImporting() async throws {
        try await subscriber.follow(Newsroom.desks(0..<1))
        let marks = try await markAndKill(confirming: 4, pause: .zero)
        var followed = 1
        var killer = Killer(kills: Soak.isOn ? 60 : 4)

        while killer.wantsMore {
            let list = Newsroom.desks(followed..<followed + 200).joined(separator: "\n")
            let wasKilled = try await killer.run(["import", "-"], input: list, as: subscriber)
            let count = try await subscriber.run(["export"]).lines.count { $0.contains("xmlUrl") }
            #expect(count == followed + 200 || (wasKilled && count == followed), "An import is all or nothing.")
            #expect(try await marks.subtracting(Marks(subscriber.rows())) == Marks())
            try await subscriber.expectSoundLibrary()
            followed = count
        }
        Soak.report("\(killer.kills) kills while importing")
    }

    @Test func whileMarking() async throws {
        try await subscriber.follow(Newsroom.desks(0..<3))
        var random = SeededGenerator(seed: 9)
        var confirmed = Marks()
        let kills = Soak.isOn ? 70 : 4

        for _ in 1...kills {
            // The rows at the top are then new, so that no key takes a mark away.
            try await subscriber.refresh()
            let pause = Duration.microseconds(random.number(in: 0...40_000))
            confirmed.add(try await markAndKill(confirming: random.number(in: 1...6), pause: pause))
            #expect(try await confirmed.subtracting(Marks(subscriber.rows())) == Marks())
            try await subscriber.expectSoundLibrary()
        }
        Soak.report("\(kills) kills while marking, with \(confirmed.count) marks confirmed")
    }

    /// Waits for some marks to show, then kills the application amid more marks and a refresh. Returns the marks that
    /// were on the screen when it died.
    private func markAndKill(confirming count: Int, pause: Duration) async throws -> Marks {
        let terminal = try subscriber.open()
        try await terminal.wait(for: "● Note")
        terminal.send(String(repeating: "jms", count: count))
        try await terminal.wait(until: "the marks show") { $0.marks.count >= 2 * count }
        terminal.send("r" + String(repeating: "jms", count: 8 - count))
        try await Task.sleep(for: pause)
        terminal.signal(SIGKILL)
        #expect(try await terminal.waitForExit() == 128 + SIGKILL)
        return terminal.marks
    }
}

/// Kills commands at random moments of their run, however long a run takes on this machine.
@MainActor
private struct Killer {
    private(set) var kills: Int = 0
    private let wanted: Int
    private var random: SeededGenerator = SeededGenerator(seed: 9)
    /// In seconds. It settles a little above the length of a run.
    private var span: Double = 0.2

    var wantsMore: Bool { kills < wanted }

    init(kills: Int) {
        wanted = kills
    }

    /// Returns whether the kill came in time. `timeout` does it, because other tests may hold up this actor.
    mutating func run(_ arguments: [String], input: String = "", as subscriber: Subscriber) async throws -> Bool {
        let delay = span * Double.random(in: 0.1...1, using: &random)
        let timeout = ["timeout", "--foreground", "--preserve-status", "--signal=KILL", "\(delay)"]
        let outcome = try await subscriber.run(arguments, under: timeout, input: input)
        let wasKilled = outcome.status == 128 + SIGKILL
        try #require(wasKilled || outcome.status == 0, "\(outcome.errors)")
        kills += wasKilled ? 1 : 0
        span *= wasKilled ? 1.1 : 0.7
        return wasKilled
    }
}
