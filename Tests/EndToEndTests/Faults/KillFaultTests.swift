import Foundation
import Reactive
import TestSupport
import Testing
import ViewModels

/// `kill -9` at random moments. The soak makes 1,000 kills in all, in rounds that each begin a library.
@MainActor
struct KillFaultTests {
    private let subscriber: Subscriber

    init() throws {
        subscriber = try Subscriber()
    }

    @Test(arguments: Soak.rounds(4))
    func whileRefreshing(round: Int) async throws {
        try await subscriber.follow(Newsroom.desks(0..<6))
        let marks = try await markAndKill(confirming: 4, pause: .zero)
        var stored = try await Set(subscriber.rows().map(\.title))
        var killer = Killer(kills: Soak.isOn ? 50 : 4, seed: round)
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

    @Test(arguments: Soak.rounds(2))
    func whileImporting(round: Int) async throws {
        try await subscriber.follow(Newsroom.desks(0..<1))
        let marks = try await markAndKill(confirming: 4, pause: .zero)
        var followed = 1
        var killer = Killer(kills: Soak.isOn ? 50 : 4, seed: round)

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

    @Test(arguments: Soak.rounds(4))
    func whileMarking(round: Int) async throws {
        try await subscriber.follow(Newsroom.desks(0..<3))
        var random = SeededGenerator(seed: UInt64(round))
        var confirmed = Marks()
        let kills = Soak.isOn ? 50 : 4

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

    /// Each library is killed until it has been converted, so that most kills meet what an earlier one left.
    @Test func whileMigrating() async throws {
        let listings = [["articles", "--following", "--json"], ["articles", "--saved", "--json"], ["export"]]
        func contents(of library: ReleasedLibrary) async throws -> [Program.Outcome] {
            var outcomes: [Program.Outcome] = []
            for listing in listings { outcomes.append(try await library.run(listing)) }
            return outcomes
        }
        let expected = try await contents(of: ReleasedLibrary())
        var killer = Killer(kills: Soak.isOn ? 200 : 4, seed: 1)
        var unfinished = 0

        while killer.wantsMore {
            let library = try ReleasedLibrary()
            while try await killer.run(["--offline", "export"], in: library.home, environment: [:]), killer.wantsMore {
                guard try library.home.libraryFormat() == 1 else { break }
                unfinished += 1
            }
            #expect(try await contents(of: library) == expected)
            try await library.home.expectSoundLibrary()
        }
        #expect(unfinished > 0 || !Soak.isOn, "Every kill came after the commit.")
        Soak.report("\(killer.kills) kills while migrating, \(unfinished) of them before it had been committed")
    }

    /// Marks are made on both sides before each kill, and one whole sync has to bring them together.
    @Test(arguments: Soak.rounds(4))
    func whileSyncing(round: Int) async throws {
        let phone = StandInPhone(server: try ReaderServer(round.isMultiple(of: 2) ? .miniflux : .freshRSS))
        let machine = try Machine(sharing: phone)
        phone.publish(20, in: "quay")
        phone.subscribe(to: "quay", folder: "Local")
        try #require(await machine.join().status == 0)
        var killer = Killer(kills: Soak.isOn ? 50 : 3, seed: round)
        var turn = 0

        while killer.wantsMore {
            turn += 1
            let (here, there) = ("quay \(2 * turn - 1)", "quay \(2 * turn)")
            try await machine.mark("saved", here)
            try await machine.mark("read", there)
            phone.setRead(true, [here])
            phone.setStarred(true, [there])
            phone.publish(4, in: "quay")
            _ = try await killer.run(["refresh"], in: machine.home, environment: machine.environment)
            try await machine.home.expectSoundLibrary()

            try await machine.run("refresh")
            let truth = phone.look()
            #expect(truth.saved.count == 2 * turn && truth.unread.count == truth.articles.count - 2 * turn)
            #expect(try await machine.look() == truth)
        }
        Soak.report("\(killer.kills) kills while syncing")
    }

    /// The cache goes in a batch at a time, so an import that was killed has to be finished by the next.
    @Test func whileMovingInFromNewsboat() async throws {
        let count = 900
        let cache = try subscriber.home.writeNewsboatCache(articleCount: count)
        var killer = Killer(kills: Soak.isOn ? 100 : 2, seed: 1)
        var partial = 0

        while killer.wantsMore {
            let newcomer = try Subscriber()
            for _ in 1...4 where killer.wantsMore {
                guard try await killer.run(["--offline", "import", cache], as: newcomer) else { break }
                let stored = try await newcomer.run(["articles", "--following", "--count"]).output
                if !["0\n", "\(count)\n"].contains(stored) { partial += 1 }
            }
            try #require(await newcomer.run(["--offline", "import", cache]).status == 0)
            let rows = try await newcomer.rows()
            #expect(rows.count == count && Set(rows.map(\.title)).count == count)
            #expect(rows.count(where: \.read) == count / 3)
            try await newcomer.expectSoundLibrary()
        }
        #expect(partial > 0 || !Soak.isOn, "No kill came between two batches.")
        Soak.report("\(killer.kills) kills while moving in, \(partial) of them with a part of the articles stored")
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
