import Glibc

/// What the system knows of a file. There is none for a path that leads nowhere.
struct FileStatus {
    /// A number that tells a file from one that has taken its place.
    typealias Identity = ino_t

    private var status: stat = stat()

    var identity: Identity { status.st_ino }
    var size: Int { status.st_size }
    var permissions: mode_t { status.st_mode & ~S_IFMT }
    var isRegularFile: Bool { status.st_mode & S_IFMT == S_IFREG }

    init?(_ path: String) {
        guard stat(path, &status) == 0 else { return nil }
    }
}
