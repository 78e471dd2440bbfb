import FoundationEssentials
import Glibc

/// A backup or a daily copy. Each is a library that holds only the user's tables, so any library can be read as one.
struct BackupFile: Sendable {
    /// The path as it was given, for messages.
    private let name: String
    private let path: String
    private let schema: Schema

    init(_ name: String, schema: Schema) {
        self.name = name
        self.schema = schema
        path = URL(filePath: name).absoluteURL.resolvingSymlinksInPath().path
    }

    // MARK: Reading

    /// Copies the backup into an empty database, checks all of it, and brings it to the present format.
    func load(into target: Connection) throws {
        guard access(path, R_OK) == 0 else { throw refusal("cannot be read: \(SQLiteError(errno: errno).message)") }
        do {
            guard let source = try open() else { throw refusal("is not a backup of newsreel's") }
            let version = try schema.version(of: source)
            guard version <= schema.migrations.count else { throw refusal("was written by a newer newsreel") }
            guard try endsWithWholePage(source) else { throw refusal("is damaged, or is not a backup of newsreel's") }
            try target.replaceContents(with: source)
            try target.checkIntegrity()
            guard try schema.isIntact(target) else { throw refusal("is damaged") }
            try UserData(database: target).check()
            try schema.migrate(target)
            // A file from elsewhere must not say what to run.
            try target.run("UPDATE account SET password_command = NULL")
        } catch let error as SQLiteError where error.kind == .damaged {
            throw refusal("is damaged, or is not a backup of newsreel's")
        }
    }

    /// The result is nil for anything but a library. The file is never written, nor anything beside it.
    private func open() throws -> Connection? {
        guard FileStatus(path)?.isRegularFile == true else { return nil }
        let database = try Connection(readingWithoutLocks: path)
        let isOurs = try database.integer("PRAGMA application_id") == Schema.applicationID
        return try isOurs && schema.version(of: database) > 0 ? database : nil
    }

    /// SQLite reads the missing end of a page as zeros, which its own check cannot tell from a photo's bytes.
    private func endsWithWholePage(_ source: Connection) throws -> Bool {
        guard let size = FileStatus(path)?.size, let pageSize = try source.integer("PRAGMA page_size") else {
            return false
        }
        return Int64(size).isMultiple(of: pageSize)
    }

    // MARK: Writing

    /// Refuses to take the place of the library, or of any file that is neither empty nor an earlier backup.
    func requireReplaceable(beside library: LibraryFile) throws {
        guard !LibraryFile.suffixes.contains(where: { library.resolved.path + $0 == path }) else {
            throw refusal("is the library itself")
        }
        guard let status = FileStatus(path), !(status.isRegularFile && status.size == 0) else { return }
        // A whole library has articles, and a backup has none.
        let hasArticles = try? open()?.hasRows("SELECT 1 FROM stories")
        guard status.identity != library.identity, FileStatus(path + "-wal") == nil, hasArticles == false else {
            throw refusal("exists, and is not a backup")
        }
    }

    /// The file is replaced whole or not at all.
    func write(_ body: (Connection) throws -> Void) throws {
        let draft = Draft(path: "\(path).draft-\(getpid())")
        defer { draft.discard() }
        do {
            try draft.write(body)
            try draft.move(to: path)
        } catch let error as SQLiteError where error.kind != .damaged {
            throw refusal("cannot be written: \(error.message)")
        }
    }

    private func refusal(_ predicate: String) -> LibraryError {
        LibraryError(.backup, path: name, detail: predicate)
    }
}
