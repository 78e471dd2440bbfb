import CSQLite
import Glibc

/// A failure that SQLite reported, or that was met in one of its files.
struct SQLiteError: Error {
    let kind: LibraryError.Kind
    let message: String
    /// Whether the statement was stopped on purpose, which says nothing about the file.
    private(set) var isInterruption: Bool = false

    /// Whether the fault lies in the file's contents, and not in a lock or the disk.
    var isUnreadable: Bool { kind == .damaged || kind == .other }

    /// Gives nil in place of a fault in the file's contents.
    static func unlessUnreadable<Value>(_ body: () throws -> Value?) throws -> Value? {
        do {
            return try body()
        } catch let error as SQLiteError where error.isUnreadable {
            return nil
        }
    }

    init(_ kind: LibraryError.Kind, message: String) {
        self.kind = kind
        self.message = message
    }

    /// The failure of a system call that makes or moves a file.
    init(errno code: Int32) {
        self.init(LibraryError.Kind(errno: code) ?? .notWritable, message: String(cString: strerror(code)))
    }

    init(_ database: OpaquePointer?) {
        // SQLite forgets the system's error when a commit fails, but this thread still has it.
        let lastError = errno
        let cause = LibraryError.Kind(errno: sqlite3_system_errno(database)) ?? LibraryError.Kind(errno: lastError)
        message = String(cString: sqlite3_errmsg(database))
        isInterruption = sqlite3_errcode(database) == SQLITE_INTERRUPT
        kind =
            switch sqlite3_errcode(database) {
            case SQLITE_CORRUPT, SQLITE_NOTADB: .damaged
            case SQLITE_FULL: .diskFull
            case SQLITE_READONLY, SQLITE_PERM: .notWritable
            case SQLITE_BUSY, SQLITE_LOCKED, SQLITE_PROTOCOL: .busy
            case SQLITE_CANTOPEN: cause ?? .notWritable
            case SQLITE_IOERR: cause ?? .other
            default: .other
            }
    }
}
