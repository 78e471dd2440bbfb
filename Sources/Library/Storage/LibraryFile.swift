import FoundationEssentials
import Glibc

/// The library on disk: opening it, and moving it out of the way when it is damaged.
struct LibraryFile: Sendable {
    /// A number that tells a file from one that has taken its place.
    typealias Identity = ino_t

    let url: URL
    let path: String
    let schema: Schema

    var identity: Identity? {
        Self.identity(at: path)
    }

    /// Where the file really is, which is where SQLite keeps its log.
    var resolved: URL {
        url.resolvingSymlinksInPath()
    }

    init(_ url: URL, schema: Schema = .current) {
        self.url = url
        self.path = url.path
        self.schema = schema
    }

    func open() throws -> (database: Connection, identity: Identity?) {
        try makeFolder(url.deletingLastPathComponent())
        return try withFolderLock {
            let hadLog = access(resolved.path + "-wal", F_OK) == 0
            let database = try Connection(path: path)
            do {
                if let incompatibility = try schema.incompatibility(of: database) {
                    if hadLog { database.skipCheckpointOnClose() }
                    throw LibraryError(incompatibility, path: path)
                }
                // A page of the default size holds one article's text and wastes the rest. Only a new file heeds this.
                try database.run(script: "PRAGMA page_size = 8192; PRAGMA journal_mode = WAL")
                try schema.migrate(database)
                return (database, identity)
            } catch let error as SQLiteError where error.kind == .damaged {
                throw moveAside()
            }
        }
    }

    /// Moves a damaged file out of the way, and returns the error that says where it went, even if another connection
    /// got there first. It returns nil if the file has gone altogether.
    func setAside(_ damaged: Identity?) -> LibraryError? {
        withFolderLock {
            guard identity != damaged else { return moveAside() }
            let copies = (1...).lazy.map(pathOfCopy).prefix { Self.identity(at: $0) != nil }
            return copies.first { Self.identity(at: $0) == damaged }.map { LibraryError(.setAside(as: $0), path: path) }
        }
    }

    /// Tells the processes that watch the folder of a commit. The log's own events come before the commit can be read.
    func touch() {
        utimes(path, nil)
    }

    private static func identity(at path: String) -> Identity? {
        var status = stat()
        return stat(path, &status) == 0 ? status.st_ino : nil
    }

    private func pathOfCopy(_ number: Int) -> String {
        "\(resolved.path).damaged-\(number)"
    }

    private func moveAside() -> LibraryError {
        let source = resolved.path
        var number = 1
        while access(pathOfCopy(number), F_OK) == 0 {
            number += 1
        }
        let destination = pathOfCopy(number)
        for suffix in ["-wal", "-shm", ""] where rename(source + suffix, destination + suffix) != 0 && errno != ENOENT {
            return LibraryError(.damaged, path: path)
        }
        return LibraryError(.setAside(as: destination), path: path)
    }

    /// Makes a folder for its owner alone, because a feed's address may hold a token.
    private func makeFolder(_ folder: URL) throws {
        guard access(folder.path, F_OK) != 0 else { return }
        if folder.pathComponents.count > 1 { try makeFolder(folder.deletingLastPathComponent()) }
        guard mkdir(folder.path, 0o700) != 0 else { return }
        let code = errno
        guard code != EEXIST else { return }
        let kind = LibraryError.Kind(errno: code) ?? .notWritable
        throw LibraryError(kind, path: path, detail: String(cString: strerror(code)))
    }

    /// Lets one thread of one process at a time create, migrate or move the file.
    private func withFolderLock<Value>(_ body: () throws -> Value) rethrows -> Value {
        let folder = Glibc.open(url.deletingLastPathComponent().path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard folder >= 0 else { return try body() }
        defer { close(folder) }
        while flock(folder, LOCK_EX) != 0, errno == EINTR {}
        return try body()
    }
}
