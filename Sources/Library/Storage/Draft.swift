import Glibc

/// A database that is written under a name of its own, and takes its place only once it is whole and on the disk.
struct Draft {
    let path: String

    /// Only its owner can read the file, from the moment that it exists. A failure leaves nothing behind.
    func write<Value>(_ body: (Connection) throws -> Value) throws -> Value {
        discard()
        let file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard file >= 0 else { throw SQLiteError(errno: errno) }
        defer { close(file) }
        do {
            let value = try fill(body)
            guard fsync(file) == 0 else { throw SQLiteError(errno: errno) }
            return value
        } catch {
            discard()
            throw error
        }
    }

    func move(to destination: String) throws {
        guard rename(path, destination) == 0 else { throw SQLiteError(errno: errno) }
        Folder(holding: destination).synchronize()
    }

    func discard() {
        for suffix in LibraryFile.suffixes { unlink(path + suffix) }
    }

    private func fill<Value>(_ body: (Connection) throws -> Value) throws -> Value {
        let database = try Connection(path: path)
        try database.run(
            script: "PRAGMA page_size = \(LibraryFile.pageSize); PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF"
        )
        let value = try body(database)
        // A database that was copied in brings its write-ahead mode along, and a draft has to end as one file.
        try database.run(script: "PRAGMA journal_mode = MEMORY")
        return value
    }
}
