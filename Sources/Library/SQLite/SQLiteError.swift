import CSQLite
import Glibc

/// A failure that SQLite reported.
struct SQLiteError: Error {
    let kind: LibraryError.Kind
    let message: String

    init(_ database: OpaquePointer?) {
        // SQLite forgets the system's error when a commit fails, but this thread still has it.
        let lastError = errno
        let cause = LibraryError.Kind(errno: sqlite3_system_errno(database)) ?? LibraryError.Kind(errno: lastError)
        message = String(cString: sqlite3_errmsg(database))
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
