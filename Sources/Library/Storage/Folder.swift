import FoundationEssentials
import Glibc

/// A folder that holds a library or its copies.
struct Folder: Sendable {
    let url: URL

    /// The names of what it holds. A folder that cannot be read has none.
    var names: [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []
    }

    init(_ url: URL) {
        self.url = url
    }

    init(holding path: String) {
        url = URL(filePath: path).deletingLastPathComponent()
    }

    func path(of name: String) -> String {
        url.appending(path: name).path
    }

    /// Makes the folder and any that are missing above it, for their owner alone.
    func make() throws {
        guard access(url.path, F_OK) != 0 else { return }
        if url.pathComponents.count > 1 { try Folder(url.deletingLastPathComponent()).make() }
        guard mkdir(url.path, 0o700) == 0 || errno == EEXIST else { throw SQLiteError(errno: errno) }
    }

    /// Lets in one thread of one process at a time.
    func withLock<Value>(_ body: () throws -> Value) rethrows -> Value {
        let folder = open(url.path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard folder >= 0 else { return try body() }
        defer { close(folder) }
        while flock(folder, LOCK_EX) != 0, errno == EINTR {}
        return try body()
    }

    /// Makes the latest renames survive a power cut.
    func synchronize() {
        let folder = open(url.path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard folder >= 0 else { return }
        fsync(folder)
        close(folder)
    }
}
