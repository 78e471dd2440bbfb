import FoundationEssentials
import Glibc

/// What a library holds and whether it is intact. Looking never makes, migrates or moves the file.
package struct LibraryHealth: Sendable {
    /// The version of the format that this program writes.
    package static let currentVersion: Int = Schema.current.migrations.count

    package let version: Int
    /// The size of the file together with its write-ahead log.
    package let bytes: Int
    package private(set) var followedFeeds: Int = 0
    package private(set) var articles: Int = 0
    package private(set) var savedArticles: Int = 0
    package private(set) var failingFeeds: Int = 0
    package private(set) var account: AccountState?

    /// This reads every page, so it belongs on a worker. The result is nil when there is no library yet, and one could
    /// be made.
    package static func examine(_ url: URL) -> Result<LibraryHealth?, LibraryError> {
        let file = LibraryFile(url)
        do {
            try checkPermissions(of: file)
            return .success(file.identity == nil ? nil : try LibraryHealth(of: file))
        } catch {
            return .failure(LibraryError(error, path: file.path))
        }
    }

    private init(of file: LibraryFile) throws {
        guard !file.isEmptied else { throw LibraryError(.damaged, path: file.path) }
        let log = FileStatus(file.resolved.path + "-wal")
        bytes = (FileStatus(file.path)?.size ?? 0) + (log?.size ?? 0)
        let database = try Connection(path: file.path)
        if log != nil { database.skipCheckpointOnClose() }

        try file.requireCompatibility(of: database)
        try database.checkIntegrity()
        guard try file.schema.isIntact(database) else { throw LibraryError(.damaged, path: file.path) }
        try UserData(database: database).check()
        version = try file.schema.version(of: database)
        guard version > 0 else { return }

        func count(_ rows: SQL) throws -> Int {
            try database.first("SELECT count(*) FROM \(rows)") { $0.count() } ?? 0
        }
        followedFeeds = try count("feeds WHERE is_followed")
        failingFeeds = try count("feeds WHERE is_followed AND failure_kind IS NOT NULL")
        articles = try count("stories")
        savedArticles = try count("saved")
        account = version == Self.currentVersion ? try AccountTable(database: database).state() : nil
    }

    /// Checks the file, if it exists, and the nearest folder above it that exists.
    private static func checkPermissions(of file: LibraryFile) throws(LibraryError) {
        var folder = file.resolved.deletingLastPathComponent()
        while access(folder.path, F_OK) != 0, errno == ENOENT, folder.pathComponents.count > 1 {
            folder.deleteLastPathComponent()
        }
        for path in [folder.path + "/.", file.path] where access(path, R_OK | W_OK) != 0 && errno != ENOENT {
            throw LibraryError(.notWritable, path: file.path, detail: String(cString: strerror(errno)))
        }
    }
}
