import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Library

@MainActor
struct BackupTests {
    let used: UsedLibrary
    let rig: Rig
    let backups: Backups
    let path: String

    private var photos: URL { used.folder.url.appending(path: "photos") }

    init() throws {
        used = try UsedLibrary()
        rig = Rig(file: used.url)
        backups = try rig.makeBackups(photoFolder: used.folder.url.appending(path: "photos"))
        path = used.folder.url.appending(path: "my backup?%41#.db").path
    }

    // MARK: Backing up and restoring

    @Test func aBackupBringsBackAllThatIsTheUsersAndTheReplacedLibraryAllOfItself() throws {
        let before = try used.rows()
        try backups.backUp(to: path).answer()
        try rig.library.setMuted(true, .word("later")).answer()
        let later = try used.rows()

        let restoration = try backups.restore(from: path).answer()
        #expect(try used.rows() == before && rig.titles(.saved, search: "tide7") == ["Story 7"])
        #expect(restoration.keptAs == used.url.path + ".replaced-1")

        try backups.restore(from: #require(restoration.keptAs)).answer()
        #expect(try used.rows() == later && rig.titles().count == 40)
        try rig.checkIndex()
    }

    @Test func aBackupCarriesThePhotosThatCannotBeFetchedAgainAndNoOtherFile() throws {
        try FileManager.default.createDirectory(at: photos, withIntermediateDirectories: true)
        try Data([0, 255, 0]).write(to: photos.appending(path: "65bd31"))
        try backups.backUp(to: path).answer()
        try Connection(path: path).run("INSERT INTO photo_files VALUES ('../escaped', x'01')")
        try FileManager.default.removeItem(at: photos)

        try backups.restore(from: path).answer()
        #expect(try Data(contentsOf: photos.appending(path: "65bd31")) == Data([0, 255, 0]))
        #expect(!used.folder.files.contains { $0.lastPathComponent == "escaped" })
    }

    @Test(arguments: [
        ("PRAGMA user_version = 999", "newer newsreel"), ("PRAGMA application_id = 7", "not a backup"),
        ("DROP TABLE mutes", "is damaged"), ("UPDATE saved SET article = article || char(0)", "is damaged"),
    ])
    func anUnsoundBackupIsRefusedAndChangesNothing(script: String, reason: String) throws {
        try backups.backUp(to: path).answer()
        try Connection(path: path).run(script: script)
        try expectRefusal(of: path, saying: reason)
    }

    @Test func whatIsNoBackupIsRefused() throws {
        try expectRefusal(of: path, saying: "cannot be read")
        try expectRefusal(of: used.folder.url.path, saying: "not a backup")
        try backups.backUp(to: path).answer()
        let whole = try Data(contentsOf: URL(filePath: path))
        for bytes in [Data(), Data("<opml/>".utf8), whole.prefix(whole.count / 2)] {
            try bytes.write(to: URL(filePath: path))
            try expectRefusal(of: path, saying: "not a backup")
        }
    }

    /// SQLite reads the missing end of a page as zeros, which in a photo break no rule of its own.
    @Test func aBackupThatIsCutWithinItsLastPhotoIsRefused() throws {
        try FileManager.default.createDirectory(at: photos, withIntermediateDirectories: true)
        try Data(repeating: 7, count: 100_000).write(to: photos.appending(path: "65bd31"))
        try backups.backUp(to: path).answer()
        try Data(contentsOf: URL(filePath: path)).dropLast(100).write(to: URL(filePath: path))
        try expectRefusal(of: path, saying: "is damaged")
    }

    @Test func aBackupReplacesOnlyAnEarlierBackup() throws {
        try backups.backUp(to: path).answer()
        try backups.backUp(to: path).answer()
        try Data("notes".utf8).write(to: URL(filePath: path))
        for taken in [path, used.url.path, used.url.path + "-wal", used.folder.url.path, path + "/below"] {
            #expect(try backups.backUp(to: taken).failure().kind == .backup, "\(taken)")
        }
        #expect(try Data(contentsOf: URL(filePath: path)) == Data("notes".utf8) && rig.titles().count == 40)
    }

    @Test func aLibraryThatIsMissingIsNotBackedUpAsAnEmptyOne() throws {
        let backups = try Rig(file: used.folder.url.appending(path: "absent.sqlite")).makeBackups()
        #expect(try backups.backUp(to: path).failure().kind == .missing)
    }

    @Test func noWriteIsLostToARestoreBesideIt() async throws {
        try backups.backUp(to: path).answer()
        let file = LibraryFile(used.url)
        let writing = Task.detached {
            let queue = DatabaseQueue(file: file, cacheKilobytes: 100)
            var count = 0
            while count < 20 || !Task.isCancelled {
                try queue.perform(.write) { [count] database in
                    try ReadMarks(database: database).set("beside \(count)", readAt: .distantPast)
                }.get()
                count += 1
                await Task.yield()
            }
            return count
        }
        let replaced = try (0..<3).compactMap { _ in try backups.restore(from: path).answer().keptAs }
        writing.cancel()
        let written = try await writing.value

        let counts = try (replaced + [used.url.path]).map { path in
            try Connection(path: path).first("SELECT count(*) FROM read_marks WHERE id LIKE 'beside %'") { $0.count() }
        }
        #expect(counts.compactMap(\.self).reduce(0, +) == written)
    }

    @Test func everyFileIsPrivateAndOldOnesBecomeSo() throws {
        let old = used.url.path + ".damaged-1"
        try Data().write(to: URL(filePath: old))
        for path in [used.url.path, old] { chmod(path, 0o644) }
        try rig.markRead("Story 21")
        try backups.updateDailyCopy().answer()
        try backups.backUp(to: path).answer()
        try backups.restore(from: path).answer()
        try rig.markRead("Story 1")
        #expect(Set(used.folder.files.map { FileStatus($0.path)?.permissions }) == [0o600])
    }

    // MARK: Daily copies

    @Test func theLastSevenDaysAreKeptWhateverTheClockSays() throws {
        let copies = LibraryFile(used.url).dailyCopies
        for day in [40_000, 1, 2, 3, 4, 5, 6, 6, 0] {
            try copies.save(on: Date(timeIntervalSince1970: Double(day) * 86_400)) { try $0.write { _ in } }
        }
        #expect(copies.all().map(\.day) == [1, 7, 6, 5, 4, 3, 2].map { "1970-01-0\($0)" })
    }

    @Test func theDaysCopyFollowsTheUsersChangesAndNoOthers() throws {
        let keeping = backups.keepDailyCopy().sink {}
        try rig.library.hasArticles().answer()
        #expect(used.copies.isEmpty)
        rig.clock.advance(by: Backups.firstDelay)
        let copy = try #require(used.copies.first)
        let first = FileStatus(copy)?.identity

        try rig.publish([.article("Fetched")])
        rig.clock.advance(by: Backups.interval + Backups.firstDelay)
        #expect(FileStatus(copy)?.identity == first)

        try rig.library.setMuted(true, .word("later")).answer()
        rig.clock.advance(by: Backups.interval + Backups.firstDelay)
        #expect(try used.copies == [copy] && Connection(path: copy).integer("SELECT count(*) FROM mutes") == 2)
        keeping.cancel()
    }

    // MARK: Reading without writing

    @Test func readingWithoutWritingSeesTheLogAndMakesNoFile() throws {
        try rig.library.setMuted(true, .word("in the log")).answer()
        let folder = try TemporaryFolder()
        let url = folder.url.appending(path: "library.sqlite")
        for (suffix, mutes) in [("", 1), ("-wal", 2)] {
            try FileManager.default.copyItem(atPath: used.url.path + suffix, toPath: url.path + suffix)
            let before = folder.files
            #expect(try LibraryFile(url).readWithoutWriting { try Mutes(database: $0).all().count } == mutes)
            #expect(folder.files == before)
        }
    }

    private func expectRefusal(of path: String, saying reason: String) throws {
        let (rows, files) = (try used.rows(), used.folder.files.filter { !$0.path.contains("library.sqlite-") })
        let error = try backups.restore(from: path).failure()
        #expect(error.kind == .backup && error.message.contains(reason), "\(error.message)")
        #expect(try used.rows() == rows && used.folder.files.filter { !$0.path.contains("library.sqlite-") } == files)
    }
}
