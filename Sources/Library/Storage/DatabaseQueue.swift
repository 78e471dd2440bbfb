import Synchronization

/// One lazily opened connection to the library, which any thread may use in its turn.
final class DatabaseQueue: Sendable {
    enum Access: Sendable {
        case read
        /// A write of what the user did. It is on the disk before the call answers.
        case durableWrite
        /// A write of what can be fetched again. It survives a crash of the program, but perhaps not of the machine.
        case write
    }

    private struct State {
        var database: Connection?
        var identity: LibraryFile.Identity?
    }

    /// Another file took the library's place while a transaction waited for its lock.
    private struct Replaced: Error {}

    private let file: LibraryFile?
    private let cacheKilobytes: Int
    private let state: Mutex<State> = Mutex(State())

    private var path: String { file?.path ?? ":memory:" }

    /// With no file, the library is in memory and belongs to this queue alone.
    init(file: LibraryFile?, cacheKilobytes: Int) {
        self.file = file
        self.cacheKilobytes = cacheKilobytes
    }

    /// Makes a queue with a connection of its own, unless the library is in memory and can have only this one.
    func makeReadQueue() -> DatabaseQueue {
        file == nil ? self : DatabaseQueue(file: file, cacheKilobytes: 500)
    }

    /// Runs `body` in one transaction. If it meets damage, the library is recovered and `body` runs again.
    func perform<Value: Sendable>(
        _ access: Access, _ body: @Sendable (Connection) throws -> Value
    ) -> Result<Value, LibraryError> {
        state.withLock { state in
            do {
                do {
                    return .success(try attempt(access, &state, body))
                } catch let error as SQLiteError where showsDamage(error) {
                    try file?.recover(state.identity)
                    return .success(try attempt(access, &state, body))
                }
            } catch {
                return .failure(LibraryError(error, path: path))
            }
        }
    }

    /// Checking the schema takes 20 ms, which the next read would wait for each time that one is cancelled.
    private func showsDamage(_ error: SQLiteError) -> Bool {
        error.kind == .damaged || (error.kind == .other && !error.isInterruption && file?.hasDamagedSchema == true)
    }

    func emptyLog() {
        state.withLock { $0.database?.emptyLog() }
    }

    private func attempt<Value: Sendable>(
        _ access: Access, _ state: inout State, _ body: @Sendable (Connection) throws -> Value
    ) throws -> Value {
        let database: Connection
        do {
            database = try connect(&state)
        } catch let error as SQLiteError where access == .read && [.diskFull, .notWritable].contains(error.kind) {
            guard let value = try file?.readWithoutWriting(body) else { throw error }
            return value
        }
        do {
            return try transact(access, on: database, identity: state.identity, body)
        } catch is Replaced {
            return try attempt(access, &state, body)
        }
    }

    private func transact<Value>(
        _ access: Access, on database: Connection, identity: LibraryFile.Identity?, _ body: (Connection) throws -> Value
    ) throws -> Value {
        if access != .read {
            try database.run(script: "PRAGMA synchronous = \(access == .durableWrite ? "FULL" : "NORMAL")")
        }
        let value = try database.transaction(isWriting: access != .read) {
            guard access == .read || identity == file?.identity else { throw Replaced() }
            // A newer release may have migrated the file since it was opened.
            if let schema = file?.schema, try schema.version(of: database) > schema.migrations.count {
                throw LibraryError(.newer, path: path)
            }
            return try body(database)
        }
        if access != .read { file?.touch() }
        return value
    }

    /// Opens the file anew if it has been set aside or replaced.
    private func connect(_ state: inout State) throws -> Connection {
        if let database = state.database, state.identity == file?.identity { return database }
        state = State(database: nil, identity: file?.identity)

        let database: Connection
        if let file {
            (database, state.identity) = try file.open()
        } else {
            database = try Connection(path: path)
            try Schema.current.migrate(database)
        }
        try database.run(
            script: """
                PRAGMA cache_size = -\(cacheKilobytes); PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST;
                PRAGMA wal_autocheckpoint = 2000; PRAGMA journal_size_limit = \(16 << 20);
                """)
        state.database = database
        return database
    }
}
