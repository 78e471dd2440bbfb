import CSQLite
import FoundationEssentials
import Glibc

/// An open database, for one thread at a time.
final class Connection {
    private static let statementLimit: Int = 100
    /// Reading this sets SQLite up, once for the process.
    private static let setUp: Void = { _ = sqlite3_skip_memory_statistics() }()

    /// When the call in progress was made, by the scheduler's clock. A mute such as `before:1w` bears on every read.
    var now: Date = .distantPast
    /// The rules in the settings, which hide and highlight in every read as mutes do.
    var rules: [Rule] = []

    private var handle: OpaquePointer?
    private var statements: [String: Statement] = [:]

    /// How many rows the last statement changed.
    var changeCount: Int { Int(sqlite3_changes(handle)) }
    var lastInsertedRow: Int64 { sqlite3_last_insert_rowid(handle) }

    private init(name: String, flags: Int32) throws {
        Self.setUp
        guard sqlite3_open_v2(name, &handle, flags | SQLITE_OPEN_NOMUTEX, nil) == SQLITE_OK,
            FoldFunction.register(with: handle) == SQLITE_OK
        else { throw SQLiteError(handle) }
        waitWhenBusy()
    }

    convenience init(path: String) throws {
        try self.init(name: path, flags: SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)
    }

    /// Reads the database at an absolute path, with its log, and makes no file beside it. Nothing must be writing to it.
    convenience init(readingWithoutLocks path: String) throws {
        let escaped = path.utf8.map { ($0 < 16 ? "%0" : "%") + String($0, radix: 16) }.joined()
        // An immutable file's log is not read, and a file that is not immutable gets a log if it has none.
        let option = FileStatus(path + "-wal") == nil ? "immutable=1" : "vfs=unix-none"
        try self.init(name: "file:\(escaped)?\(option)", flags: SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
        skipCheckpointOnClose()
        // In this mode the log's index is in memory, and not in a shared file.
        try run(script: "PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY")
    }

    private func waitWhenBusy() {
        // SQLite's own handler backs off to 100 ms, and would miss the gaps between another process's batches.
        let waitHalfAMinute: @convention(c) (UnsafeMutableRawPointer?, Int32) -> Int32 = { _, attempts in
            usleep(1_000)
            return attempts < 30_000 ? 1 : 0
        }
        sqlite3_busy_handler(handle, waitHalfAMinute, nil)
    }

    deinit {
        statements.removeAll()
        sqlite3_close_v2(handle)
    }

    /// Moves the write-ahead log into the file and empties it, unless that would mean waiting for a reader.
    func emptyLog() {
        sqlite3_busy_handler(handle, nil, nil)
        sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_TRUNCATE, nil, nil)
        waitWhenBusy()
    }

    func skipCheckpointOnClose() {
        sqlite3_skip_checkpoint_on_close(handle)
    }

    /// Makes this database a copy of another, page for page.
    func replaceContents(with source: Connection) throws {
        guard let backup = sqlite3_backup_init(handle, "main", source.handle, "main") else { throw SQLiteError(handle) }
        sqlite3_backup_step(backup, -1)
        guard sqlite3_backup_finish(backup) == SQLITE_OK else { throw SQLiteError(handle) }
    }

    /// Throws if the database is damaged, or if one table or its indexes are.
    func checkIntegrity(of table: String? = nil) throws {
        let verdict = try first("PRAGMA integrity_check(\(table.map(SQL.init(name:)) ?? "1"))") { $0.text() }
        guard verdict == "ok" else { throw SQLiteError(.damaged, message: verdict ?? "") }
    }

    /// Runs any number of statements that have no parameters.
    func run(script: String) throws {
        guard sqlite3_exec(handle, script, nil, nil, nil) == SQLITE_OK else { throw SQLiteError(handle) }
    }

    func run(_ sql: SQL) throws {
        try scan(sql) { _ in true }
    }

    /// Visits rows for as long as `visit` returns true.
    func scan(_ sql: SQL, while visit: (inout Statement.Row) throws -> Bool) throws {
        try statement(for: sql.text).run(binding: sql.values, while: visit)
    }

    func rows<Value>(_ sql: SQL, _ read: (inout Statement.Row) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try scan(sql) { row in
            values.append(try read(&row))
            return true
        }
        return values
    }

    func first<Value>(_ sql: SQL, _ read: (inout Statement.Row) throws -> Value?) throws -> Value? {
        try rows(sql, read).first ?? nil
    }

    func integer(_ sql: SQL) throws -> Int64? {
        try first(sql) { $0.optionalInteger() }
    }

    func hasRows(_ sql: SQL) throws -> Bool {
        try integer("SELECT EXISTS (\(sql))") == 1
    }

    /// A transaction that writes takes the lock at once, because SQLite cannot wait for it halfway through.
    func transaction<Value>(isWriting: Bool, _ body: () throws -> Value) throws -> Value {
        try run(isWriting ? "BEGIN IMMEDIATE" : "BEGIN")
        do {
            let value = try body()
            try run("COMMIT")
            return value
        } catch {
            // After some failures SQLite has rolled back already.
            try? run("ROLLBACK")
            throw error
        }
    }

    /// Makes the statements of `body` fail soon after the interruption is asked for, which any thread may do.
    func withInterruption<Value>(_ interruption: Interruption, _ body: () throws -> Value) rethrows -> Value {
        let shouldStop: @convention(c) (UnsafeMutableRawPointer?) -> Int32 = { context in
            context.map { Unmanaged<Interruption>.fromOpaque($0).takeUnretainedValue().isRequested } == true ? 1 : 0
        }
        sqlite3_progress_handler(handle, 2_000, shouldStop, Unmanaged.passUnretained(interruption).toOpaque())
        defer { withExtendedLifetime(interruption) { sqlite3_progress_handler(handle, 0, nil, nil) } }
        return try body()
    }

    func statement(for text: String) throws -> Statement {
        if let statement = statements[text] { return statement }
        if statements.count >= Self.statementLimit { statements.removeAll() }
        let statement = try Statement(text, database: handle)
        statements[text] = statement
        return statement
    }
}
