import CSQLite
import TestSupport

extension Installation {
    /// Runs statements on a database in the home folder.
    func run(sql: String, on name: String) throws {
        var database: OpaquePointer?
        defer { sqlite3_close(database) }
        guard sqlite3_open(path(of: name), &database) == SQLITE_OK,
            sqlite3_exec(database, sql, nil, nil, nil) == SQLITE_OK
        else { throw ProgramError("\(name) could not be prepared: \(String(cString: sqlite3_errmsg(database))).") }
    }
}
