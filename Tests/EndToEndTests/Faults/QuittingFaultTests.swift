import Foundation
import TestSupport
import Testing

@testable import Library

@MainActor
struct QuittingFaultTests {
    private let subscriber: Subscriber

    init() async throws {
        subscriber = try Subscriber()
        try await subscriber.follow(Newsroom.desks(0..<1))
    }

    @Test func quittingUnderALockSaysThatItWaitsAndThenWritesEverything() async throws {
        let terminal = try subscriber.open(["--offline"])
        try await terminal.wait(for: "● Note")
        let rival = try Connection(path: subscriber.library.path)
        try rival.run(script: "BEGIN IMMEDIATE")
        terminal.send("sjmmjmq")
        try await terminal.wait(for: "to write your last changes")
        try rival.run(script: "COMMIT")
        #expect(try await terminal.waitForExit() == 0)
        let marks = try await Marks(subscriber.rows())
        #expect(marks.saved.count == 1 && marks.read.count == 1)
    }

    @Test func aFailureJustBeforeQuittingIsPrinted() async throws {
        let terminal = try subscriber.open(["--offline"])
        try await terminal.wait(for: "● Note")
        try Connection(path: subscriber.library.path).run(
            script: "CREATE TRIGGER refuse BEFORE INSERT ON saved BEGIN SELECT RAISE(ABORT, 'refused'); END")
        terminal.send("sjsq")
        #expect(try await terminal.waitForExit() == 1 && terminal.isRestored)
        #expect(terminal.text.contains("2 changes could not be written."))
    }
}
