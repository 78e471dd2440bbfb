import Reactive
import TestSupport
import Testing
import ViewModels

@MainActor
struct SharingFaultTests {
    @Test(.serialized, arguments: 1...(Soak.isOn ? 10 : 1))
    func twoApplicationsAndCronShareOneLibrary(round: Int) async throws {
        let subscriber = try Subscriber()
        try await subscriber.follow(Newsroom.desks(0..<3))
        let (reader, saver) = try (subscriber.open(), subscriber.open())
        for terminal in [reader, saver] {
            try await terminal.wait(for: "● Note")
            // A selection that has left the top stays on its row when stories arrive.
            terminal.send("j")
            try await terminal.wait(until: "the second row is selected") { $0.selectedRow == 1 }
        }

        async let cron: Void = refreshRepeatedly(subscriber)
        for count in 1...8 {
            reader.send("jm")
            saver.send("js")
            try await reader.wait(until: "it shows the other's saves") { $0.marks.saved.count == count }
            try await saver.wait(until: "it shows the other's read marks") { $0.marks.read.count == count }
        }
        try await cron

        let rows = try await subscriber.rows()
        #expect(Marks(rows).count == 16 && rows.count >= 120)
        for terminal in [reader, saver] {
            try await terminal.wait(for: "[Following \(rows.count - 8)]")
            #expect(terminal.marks == Marks(rows) && !terminal.transcript.contains("✗"))
            terminal.send("q")
            #expect(try await terminal.waitForExit() == 0)
        }
        try await subscriber.expectSoundLibrary()
    }

    @Test func processesThatStartTogetherMakeOneLibrary() async throws {
        let subscriber = try Subscriber()
        let addresses = Newsroom.desks(0..<4)
        let imports = addresses.map { address in Task { try await subscriber.run(["import", "-"], input: address) } }
        for task in imports {
            #expect(try await task.value.errors == "")
        }
        let opml = try await subscriber.run(["export"]).output
        #expect(addresses.allSatisfy { opml.contains($0) })
    }

    private func refreshRepeatedly(_ subscriber: Subscriber) async throws {
        for _ in 1...3 { try await subscriber.refresh() }
    }
}
