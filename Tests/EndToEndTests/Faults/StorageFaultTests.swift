import Foundation
import Reactive
import TestSupport
import Testing
import ViewModels

@MainActor
struct StorageFaultTests {
    /// No file may grow past 48 KB, which leaves room for SQLite's shared memory and a few pages of its log.
    private static let littleRoom: [String] = ["prlimit", "--fsize=49152"]
    /// This leaves room for a command's output, and none for the shared memory.
    private static let noRoom: [String] = ["prlimit", "--fsize=20000"]
    /// Permissions bind root only when it gives up the right to override them.
    private static let ordinaryRights: [String] =
        getuid() == 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : []

    private let subscriber: Subscriber

    private var diskFull: String { "The disk that holds \(subscriber.library.path) is full. Free some space" }

    init() throws {
        subscriber = try Subscriber()
    }

    @Test(arguments: [["refresh"], ["import", "-"]])
    func aFullDiskFailsTheCommandAndCostsNothing(command: [String]) async throws {
        try await subscriber.follow(Newsroom.desks(0..<2))
        let before = try await (subscriber.rows(), subscriber.run(["export"]))
        let list = Newsroom.desks(2..<500).joined(separator: "\n")

        let outcome = try await subscriber.run(command, under: Self.littleRoom, input: list)
        #expect(outcome.status == 1 && outcome.errors.contains(diskFull), "\(outcome)")
        #expect(try await (subscriber.rows(), subscriber.run(["export"])) == before)
        try await subscriber.expectSoundLibrary()
        try await subscriber.refresh()
    }

    @Test(arguments: [1_000, 5_000, 40_000])
    func aLibraryThatHadNoRoomToBeginIsBegunLater(room: Int) async throws {
        let outcome = try await subscriber.run(["refresh"], under: ["prlimit", "--fsize=\(room)"])
        #expect(outcome.status == 1 && outcome.errors.contains(diskFull), "\(outcome)")
        try await subscriber.follow(Newsroom.desks(0..<1))
        try await subscriber.expectSoundLibrary()
    }

    @Test func aMarkThatFindsNoRoomIsNeverConfirmed() async throws {
        try await subscriber.follow(Newsroom.desks(0..<2))
        let terminal = try subscriber.open(under: Self.littleRoom)
        try await terminal.wait(for: "● Note")
        terminal.send(String(repeating: "mj", count: 15))
        try await terminal.wait(until: "a failure has shown") { $0.transcript.contains("✗") }
        terminal.send("!")
        try await terminal.wait(forBoxSaying: diskFull)
        terminal.press(.escape)
        try await terminal.wait(forAbsenceOf: "Problems")

        let shown = terminal.marks
        terminal.send("q")
        #expect(try await terminal.waitForExit() == 0)
        #expect(try await shown.subtracting(Marks(subscriber.rows())) == Marks())
    }

    @Test func aReadOnlyFolderIsNamedWithTheRemedy() async throws {
        try await subscriber.follow(Newsroom.desks(0..<1))
        let before = try await subscriber.rows()
        try await subscriber.expectSoundLibrary()
        chmod(subscriber.library.path, 0o444)
        chmod(subscriber.folder.path, 0o555)
        defer { chmod(subscriber.folder.path, 0o755) }

        for command in [["refresh"], ["import", "-"], ["add", "desk9.example/feed"]] {
            let outcome = try await subscriber.run(command, under: Self.ordinaryRights, input: "https://a.example/")
            let words = [subscriber.library.path + " cannot be written", "XDG_DATA_HOME"]
            #expect(outcome.status == 1 && words.allSatisfy { outcome.errors.contains($0) }, "\(command) \(outcome)")
        }
        chmod(subscriber.folder.path, 0o755)
        chmod(subscriber.library.path, 0o644)
        #expect(try await subscriber.rows() == before)
    }

    @Test(arguments: [true, false])
    func aLibraryThatCannotBeWrittenIsReadInEitherFormat(isFull: Bool) async throws {
        let released = try ReleasedLibrary()
        let commands = [["export"], ["articles", "--saved"], ["articles", "--following", "--search", "the"]]
        try FileManager.default.createDirectory(at: subscriber.folder, withIntermediateDirectories: true)
        try FileManager.default.copyItem(
            at: ReleasedLibrary.folder.appending(path: "library.sqlite"), to: subscriber.library)

        for _ in ["as released", "migrated"] {
            chmod(subscriber.folder.path, isFull ? 0o755 : 0o555)
            for command in commands {
                let wrapper = isFull ? Self.noRoom : Self.ordinaryRights
                let outcome = try await subscriber.run(command, under: wrapper)
                #expect(try await outcome.output == released.run(command).output, "\(command) \(outcome)")
                #expect(outcome.status == 0 && !outcome.output.isEmpty)
            }
            chmod(subscriber.folder.path, 0o755)
            _ = try await subscriber.rows()
            try await subscriber.expectSoundLibrary()
        }
    }

    @Test func aDamagedCacheIsRebuiltAndOneThatCannotBeWrittenIsDoneWithout() async throws {
        let prose = String(repeating: "The crane is to stay where it is, and will lift a café. ", count: 2_000)
        subscriber.newsroom.serve(LoopbackReply("<html><body><p>\(prose)</p></body></html>"), at: "quay.example/crane")
        let command = ["read", "https://quay.example/crane"]
        let quietly = ["sh", "-c", "\"$@\" >/dev/null", "sh"]
        let cramped = try await subscriber.run(command, under: Self.littleRoom + quietly)
        #expect(cramped.status == 0 && cramped.errors == "")

        let whole = try await subscriber.run(command)
        let cache = subscriber.home.folder.appending(path: ".cache/newsreel").path
        let paths = try FileManager.default.subpathsOfDirectory(atPath: cache).map { cache + "/" + $0 }
        #expect(paths.count { truncate($0, 1_000) == 0 } > 0)
        #expect(try await subscriber.run(command) == whole)
        #expect(try await subscriber.run(command + ["--offline"]).output == whole.output)
    }
}
