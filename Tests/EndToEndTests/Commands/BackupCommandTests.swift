import Foundation
import Reactive
import TestSupport
import Testing

@MainActor
struct BackupCommandTests {
    private let subscriber: Subscriber
    private let backup: String

    init() throws {
        subscriber = try Subscriber()
        backup = subscriber.home.folder.appending(path: "newsreel.backup").path
    }

    @Test func aRunningApplicationCarriesOnInTheRestoredLibrary() async throws {
        try await subscriber.follow(Newsroom.desks(0..<1))
        let terminal = try subscriber.open(["--offline"])
        try await terminal.wait(for: "● Note")
        terminal.send("s")
        try await terminal.wait(for: "Saved.")
        let written = try await subscriber.run(["backup", backup])
        #expect(written.output == "Backed up 1 subscription and 1 saved article to \(backup).\n")

        let restored = try await subscriber.run(["restore", backup])
        #expect(restored.status == 0 && restored.output.contains("library.sqlite.replaced-1."))
        try await terminal.wait(forAbsenceOf: "● Note")
        try await subscriber.refresh()
        try await terminal.wait(for: "● Note")
        terminal.send("m")
        try await terminal.wait(until: "a mark shows") { !$0.marks.read.isEmpty }
        terminal.send("q")
        #expect(try await terminal.waitForExit() == 0)
        #expect(try await subscriber.rows().count { $0.read } == 1)
        #expect(try await subscriber.run(["articles", "--saved"]).lines.count == 1)

        let doctor = try await subscriber.run(["doctor", "--offline"])
        #expect(doctor.status == 0 && doctor.output.contains("library.sqlite.replaced-1\n"))
    }

    @Test func whatReleasedNewsreelStoredComesThroughABackup() async throws {
        let released = try ReleasedLibrary()
        let before = try await (released.run("export").output, released.titles("--saved").sorted())
        #expect(try await released.run("backup", backup).status == 0)

        for file in [backup, ReleasedLibrary.folder.appending(path: "library.sqlite").path] {
            #expect(try await subscriber.run(["restore", file]).status == 0)
            let saved = try await subscriber.run(["articles", "--saved", "--json"]).strings("title")
            #expect(try await (subscriber.run(["export"]).output, saved.sorted()) == before)
        }
        #expect(try FileManager.default.contentsOfDirectory(atPath: subscriber.folder.path + "/photos").count == 1)
    }

    @Test(arguments: ["backup", "restore"])
    func aFileIsNeededAndTheSampleHasNoLibrary(command: String) async throws {
        #expect(try await subscriber.run([command]).status == 2)
        #expect(try await subscriber.run([command, backup, "--demo"]).status == 1)
        #expect(try await subscriber.run([command, backup]).status == 1)
        #expect(!FileManager.default.fileExists(atPath: subscriber.library.path))
    }
}
