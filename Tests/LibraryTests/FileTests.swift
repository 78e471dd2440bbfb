import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Library

@MainActor
struct FileTests {
    let folder: TemporaryFolder
    let url: URL

    init() throws {
        folder = try TemporaryFolder()
        url = folder.url.appending(path: "library.sqlite")
    }

    @Test func nothingIsMadeBeforeTheFirstCallAndMarksOutliveTheProgram() throws {
        let url = folder.url.appending(path: "data/newsreel/library.sqlite")
        do {
            let rig = Rig(file: url)
            #expect(folder.files.isEmpty)
            try rig.publish([.article("A"), .article("B")])
            try rig.markRead("B")
        }
        #expect(try Rig(file: url).readTitles() == ["B"])
        #expect(try Connection(path: url.path).first("PRAGMA journal_mode") { $0.text() } == "wal")
    }

    @Test(arguments: [("PRAGMA user_version = 999", LibraryError.Kind.newer), ("PRAGMA application_id = 0", .foreign)])
    func whatIsNotOursIsRefusedUntouched(script: String, kind: LibraryError.Kind) throws {
        try LibraryFile(url).open().database.run(script: script)
        let before = try folder.files.map { try Data(contentsOf: $0) }
        let error = try Rig(file: url).library.setMuted(true, .word("a")).failure()
        #expect(error.kind == kind && error.message.contains(url.path))
        #expect(try folder.files.map { try Data(contentsOf: $0) } == before)
    }

    @Test func aLibraryThatIsUpgradedWhileOpenIsNotWrittenAgain() throws {
        let rig = Rig(file: url)
        try rig.publish([.article("A")])
        try Connection(path: url.path).run(script: "PRAGMA user_version = 999")
        #expect(try rig.library.setMuted(true, .word("a")).failure().kind == .newer)
    }

    @Test(arguments: [0, 8_192])
    func anUnreadableLibraryIsSetAsideAndANewOneBegun(intactBytes: Int) async throws {
        for number in 1...2 {
            try Connection.fill(url)
            let healthy = try Data(contentsOf: url)
            let damaged = healthy.prefix(intactBytes) + Data(repeating: 0x55, count: healthy.count - intactBytes)
            try damaged.write(to: url)

            let rig = Rig(file: url)
            #expect(try !rig.library.hasArticles().answer())
            let kept = url.path + ".damaged-\(number)"
            #expect(try Data(contentsOf: URL(filePath: kept)) == damaged)
            let loss = await withCheckedContinuation { continuation in
                rig.library.losses.prefix(1).runToEnd { continuation.resume(returning: $0.get()) }
            }
            #expect(loss.kind == .setAside(as: kept) && loss.message.contains(kept))
            #expect(
                loss.message.contains("Recovered: nothing. The file could not be read, and there is no daily copy."))
        }
    }

    @Test func aFullDiskLosesNothingAndNamesTheRemedy() throws {
        let rig = Rig(file: url)
        try rig.publish([.article("Kept")])
        try rig.run(script: "PRAGMA max_page_count = 1")
        let report = try rig.publish([.article("Long", body: String(repeating: "word ", count: 20_000))])
        #expect(
            report.libraryError?.message == "The disk that holds \(url.path) is full. Free some space, then try again.")
        #expect(try report.succeeded == 0 && rig.titles() == ["Kept"])
        try rig.run(script: "PRAGMA max_page_count = 100000")
        #expect(try rig.refresh().newArticles == 1)
        try rig.checkIndex()
    }

    /// A file stands where the folder should be, because permissions would not stop root.
    @Test(arguments: ["library.sqlite", "deeper/library.sqlite"])
    func aFolderThatCannotBeWrittenIsNamed(path: String) throws {
        try Data().write(to: url)
        let blocked = url.appending(path: path)
        let error = try Rig(file: blocked).library.hasArticles().failure()
        #expect(error.kind == .notWritable && error.message.contains(blocked.path))
    }

    @Test func manyConnectionsCreateAndWriteOneLibrary() async throws {
        let file = LibraryFile(url)
        try await withThrowingTaskGroup { group in
            for writer in 0..<4 {
                group.addTask {
                    let queue = DatabaseQueue(file: file, cacheKilobytes: 100)
                    for mark in 0..<25 {
                        try queue.perform(.durableWrite) {
                            _ = try ReadMarks(database: $0).setRead(true, id: "\(writer) \(mark)", now: .distantPast)
                        }.get()
                    }
                }
            }
            try await group.waitForAll()
        }
        #expect(try file.open().database.integer("SELECT count(*) FROM read_marks") == 100)
    }

    @Test(.timeLimit(.minutes(1)))
    func anotherProcessesCommitSignalsAChange() async throws {
        let watcher = Rig(file: url)
        watcher.library.watchForOtherProcesses()
        let (changes, continuation) = AsyncStream<Void>.makeStream()
        let cancellable = watcher.library.changes.sink { continuation.yield() }
        try Rig(file: url).publish([.article("From cron")])
        var titles: [String] = []
        for await _ in changes.prefix(1) {
            titles = try watcher.titles()
        }
        #expect(titles == ["From cron"])
        cancellable.cancel()
    }
}

extension Connection {
    /// Leaves a closed library that has one saved article.
    fileprivate static func fill(_ url: URL) throws {
        let database = try LibraryFile(url).open().database
        _ = try SavedArticles(database: database).setSaved(
            true, Article(id: "1", title: "A", source: "S"), now: .distantPast)
        try database.run(script: "PRAGMA wal_checkpoint(TRUNCATE)")
    }
}
