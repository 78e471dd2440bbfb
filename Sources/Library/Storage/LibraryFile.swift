import FoundationEssentials
import Glibc

/// The library on disk: opening it, and putting another in its place.
///
/// Whatever creates, migrates or moves the file holds the lock of its folder.
struct LibraryFile: Sendable {
    typealias Identity = FileStatus.Identity

    /// Why a library was set aside, as its new name says.
    enum Reason: String {
        case damaged
        case replaced
    }

    /// The endings of the files that make up one database. The file itself is last, so that it is the last to move.
    static let suffixes: [String] = ["-wal", "-shm", "-journal", ""]
    /// A page of the default size holds one article's text and wastes the rest.
    static let pageSize: Int = 8_192

    let url: URL
    let path: String
    let schema: Schema

    private let onLoss: @Sendable (LibraryError) -> Void
    private let readOnly: ReadOnlyLibrary = ReadOnlyLibrary()

    var identity: Identity? {
        FileStatus(path)?.identity
    }

    /// Where the file really is, which is where SQLite keeps its log.
    var resolved: URL {
        url.resolvingSymlinksInPath()
    }

    var dailyCopies: DailyCopies {
        DailyCopies(folder: Folder(folder.url.appending(path: "backups")))
    }

    /// Whether the file has been cut down to nothing, which SQLite would take for a new library.
    var isEmptied: Bool {
        FileStatus(path)?.size == 0 && !dailyCopies.all().isEmpty
    }

    /// SQLite reports a garbled name or version as a fault in the query, and not as damage.
    var hasDamagedSchema: Bool {
        guard identity != nil, let database = try? Connection(path: path) else { return false }
        database.skipCheckpointOnClose()
        do {
            return try !schema.isIntact(database)
        } catch {
            return (error as? SQLiteError)?.isUnreadable == true
        }
    }

    private var folder: Folder {
        Folder(url.deletingLastPathComponent())
    }

    /// `onLoss` is told when damage has been mended, before anything else can open the new library.
    init(_ url: URL, schema: Schema = .current, onLoss: @escaping @Sendable (LibraryError) -> Void = { _ in }) {
        self.url = url
        self.path = url.path
        self.schema = schema
        self.onLoss = onLoss
    }

    // MARK: Opening

    func open() throws -> (database: Connection, identity: Identity?) {
        try folder.make()
        return try folder.withLock {
            guard !isEmptied else { throw SQLiteError(.damaged, message: "the file is empty") }
            // SQLite would make the file for anyone to read, and it gives the log the file's permissions.
            if mknod(path, S_IFREG | 0o600, 0) == 0 { keepNewestCopy() }
            let hadLog = FileStatus(resolved.path + "-wal") != nil
            let database = try Connection(path: path)
            do {
                try requireCompatibility(of: database)
                makePrivate()
                try database.run(script: "PRAGMA page_size = \(Self.pageSize); PRAGMA journal_mode = WAL")
                try schema.migrate(database)
                return (database, identity)
            } catch {
                if hadLog { database.skipCheckpointOnClose() }
                throw error
            }
        }
    }

    /// Reads a library that cannot be opened for want of room or of the right to write. The result is nil if there is
    /// no library to read.
    func readWithoutWriting<Value: Sendable>(_ body: @Sendable (Connection) throws -> Value) throws -> Value? {
        guard identity != nil else { return nil }
        return try folder.withLock { try readOnly.read(self, body) }
    }

    func requireCompatibility(of database: Connection) throws {
        if let incompatibility = try schema.incompatibility(of: database) {
            throw LibraryError(incompatibility, path: path)
        }
    }

    /// Tells the processes that watch the folder of a commit. The log's own events come before the commit can be read.
    func touch() {
        utimes(path, nil)
    }

    /// A library that has gone missing leaves its daily copies, which the new one's would soon replace.
    private func keepNewestCopy() {
        guard let copy = dailyCopies.all().first else { return }
        link(dailyCopies.folder.path(of: copy.name), freePath(because: .replaced))
    }

    private func freePath(because reason: Reason) -> String {
        let prefix = "\(resolved.path).\(reason.rawValue)-"
        var number = 1
        while FileStatus("\(prefix)\(number)") != nil {
            number += 1
        }
        return "\(prefix)\(number)"
    }

    /// Keeps other users out of the library, its log and whatever has been set aside, since they hold passwords.
    private func makePrivate() {
        let (name, folder) = (resolved.lastPathComponent, Folder(holding: resolved.path))
        for path in folder.names.filter({ $0.hasPrefix(name) }).map(folder.path) {
            guard let status = FileStatus(path), status.isRegularFile, status.permissions & 0o077 != 0 else { continue }
            chmod(path, status.permissions & 0o600)
        }
    }

    // MARK: Replacing

    func pathsSetAside(because reason: Reason) -> [String] {
        let (prefix, folder) = ("\(resolved.lastPathComponent).\(reason.rawValue)-", Folder(holding: resolved.path))
        let numbers = folder.names.compactMap { $0.hasPrefix(prefix) ? Int($0.dropFirst(prefix.count)) : nil }
        return numbers.sorted().map { folder.path(of: "\(prefix)\($0)") }
    }

    /// Sets the damaged file aside for a new one that has what could be recovered, unless another connection has
    /// already done so.
    func recover(_ damaged: Identity?) throws {
        try folder.withLock {
            guard damaged != nil, identity == damaged else { return }
            let (recovery, keptAs) = try swap(because: .damaged) { try Recovery(of: self, into: $0) }
            if let keptAs { onLoss(LibraryError(.setAside(as: keptAs), path: path, sequel: recovery.sentences)) }
        }
    }

    /// Puts the library that `build` writes in the place of the present one, and says where that went.
    func replace<Value>(with build: (Connection) throws -> Value) throws -> (value: Value, keptAs: String?) {
        try folder.make()
        return try folder.withLock { try swap(because: .replaced, build) }
    }

    /// Nothing is moved until the new library is whole, so a failure or a crash on the way changes nothing.
    private func swap<Value>(
        because reason: Reason, _ build: (Connection) throws -> Value
    ) throws -> (value: Value, keptAs: String?) {
        let place = resolved.path
        let draft = Draft(path: place + ".draft")
        defer { draft.discard() }
        let lock = identity == nil ? nil : try lockOutWriters(because: reason)
        defer { withExtendedLifetime(lock) {} }

        let value = try draft.write(build)
        let keptAs = try moveAside(place, because: reason)
        try draft.move(to: place)
        makePrivate()
        touch()
        return (value, keptAs)
    }

    /// No write can go to the old file while the connection lasts. One that waits finds the new file afterwards.
    private func lockOutWriters(because reason: Reason) throws -> Connection {
        let database = try Connection(path: path)
        database.skipCheckpointOnClose()
        do {
            if FileStatus(path)?.size != 0 { try database.run("BEGIN IMMEDIATE") }
            // A restore only renames the file, and is the way out when damage has made it look like another's.
            if reason == .damaged { try requireCompatibility(of: database) }
        } catch let error as SQLiteError where error.isUnreadable || (reason == .replaced && error.kind == .notWritable)
        {
            // Nobody else can write to such a file either.
        }
        return database
    }

    /// Returns the library's new path, or nil if there was no library.
    private func moveAside(_ place: String, because reason: Reason) throws -> String? {
        guard FileStatus(place) != nil else {
            // A log that has lost its library must not be taken for the new one's.
            for suffix in Self.suffixes { unlink(place + suffix) }
            return nil
        }
        let destination = freePath(because: reason)
        for suffix in Self.suffixes {
            unlink(destination + suffix)
            guard rename(place + suffix, destination + suffix) == 0 || errno == ENOENT else {
                throw SQLiteError(errno: errno)
            }
        }
        return destination
    }
}
