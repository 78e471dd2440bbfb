import Synchronization

/// Reads a library on a disk that is full or read-only, where SQLite cannot make the files that it shares.
final class ReadOnlyLibrary: Sendable {
    /// A library in an older format cannot be migrated where it is, so a copy of it is, once, in memory.
    private let migrated: Mutex<Connection?> = Mutex(nil)

    /// The file is open for this call alone, because without locks a connection would not notice a later write. The
    /// result is nil if the library was never begun.
    func read<Value: Sendable>(_ file: LibraryFile, _ body: @Sendable (Connection) throws -> Value) throws -> Value? {
        let path = file.resolved.path
        let database = try Connection(readingWithoutLocks: path)
        try file.requireCompatibility(of: database)
        let version = try file.schema.version(of: database)
        guard version > 0 else { return nil }
        guard version < file.schema.migrations.count else { return try body(database) }

        return try migrated.withLock { migrated in
            if let migrated { return try body(migrated) }
            let copy = try Connection(path: ":memory:")
            try copy.replaceContents(with: Connection(readingWithoutLocks: path))
            try file.schema.migrate(copy)
            migrated = copy
            return try body(copy)
        }
    }
}
