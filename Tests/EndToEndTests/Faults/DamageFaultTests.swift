import Foundation
import Reactive
import TestSupport
import Testing
import ViewModels

@MainActor
struct DamageFaultTests {
    enum Damage: CaseIterable {
        case overwritten, truncated
        /// The file opens, and the damage is met by the first query.
        case tablesZeroed

        func applied(to bytes: Data) -> Data {
            switch self {
            case .overwritten: Data(repeating: 0x55, count: 100) + bytes.dropFirst(100)
            case .truncated: bytes.prefix(bytes.count / 3)
            case .tablesZeroed: bytes.prefix(4_096) + Data(count: bytes.count - 4_096)
            }
        }
    }

    private let subscriber: Subscriber

    init() throws {
        subscriber = try Subscriber()
    }

    @Test(arguments: Damage.allCases)
    func theApplicationSaysSoAndOpensOnWhatWasRecovered(damage: Damage) async throws {
        let damaged = try await damagedLibrary(damage)
        try damaged.write(to: subscriber.library)
        let terminal = try subscriber.open()
        try await terminal.wait(forBoxSaying: "It has been kept as \(copy(1).path), and a new one takes its place.")
        try await terminal.wait(forBoxSaying: "Recovered: 1 subscription.")
        terminal.press(.escape)
        try await terminal.wait(forAbsenceOf: "Damaged library")
        try await terminal.wait(for: "● Note")

        terminal.send("q")
        #expect(try await terminal.waitForExit() == 0)
        #expect(try Data(contentsOf: copy(1)) == damaged)
        #expect(try await subscriber.run(["doctor", "--offline"]).output.contains(copy(1).path))
    }

    @Test func whatWasDoneJustBeforeQuittingOutlivesTheWholeFile() async throws {
        try await subscriber.follow(Newsroom.desks(0..<1))
        let terminal = try subscriber.open(["--offline"])
        try await terminal.wait(for: "● Note")
        terminal.send("sq")
        #expect(try await terminal.waitForExit() == 0)

        try await subscriber.expectSoundLibrary()
        try Damage.overwritten.applied(to: Data(contentsOf: subscriber.library)).write(to: subscriber.library)
        let outcome = try await subscriber.run(["articles", "--saved"])
        #expect(outcome.status == 1 && outcome.lines.count == 1 && outcome.errors.contains("the daily copy of"))
    }

    @Test func whicheverCommandMeetsTheDamageSaysSoAndKeepsEveryCopy() async throws {
        let damaged = try await damagedLibrary(.tablesZeroed)
        let commands = [
            ["refresh"], ["export"], ["import", "-"], ["add", "desk1.example/feed"], ["remove", "desk0.example"],
            ["articles", "--following"], ["articles"], ["articles", "--search", "note"], ["sources", "--following"],
            ["weather"], ["weather", "Leeds", "--line"],
        ]
        for (number, command) in zip(1..., commands) {
            for suffix in ["-wal", "-shm", "-journal"] { unlink(subscriber.library.path + suffix) }
            try damaged.write(to: subscriber.library)
            let outcome = try await subscriber.run(command, input: "https://a.example/")
            let mentions = outcome.errors.ranges(of: "It has been kept as \(copy(number).path),")
            #expect(outcome.status != 0 && mentions.count == 1, "\(command) \(outcome)")
            #expect(try Data(contentsOf: copy(number)) == damaged)
        }
    }

    private func copy(_ number: Int) -> URL {
        subscriber.folder.resolvingSymlinksInPath().appending(path: "library.sqlite.damaged-\(number)")
    }

    private func damagedLibrary(_ damage: Damage) async throws -> Data {
        try await subscriber.follow(Newsroom.desks(0..<1))
        // The check also moves everything from the log into the file.
        try await subscriber.expectSoundLibrary()
        return try damage.applied(to: Data(contentsOf: subscriber.library))
    }
}
