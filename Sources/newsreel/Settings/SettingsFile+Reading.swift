import Glibc

extension SettingsFile {
    /// In bytes.
    static let sizeLimit: Int = 256 * 1024

    /// A file that need not exist, and does not, sets nothing.
    init(path: String, mustExist: Bool) throws(Failure) {
        let bytes = try Self.bytes(at: path, mustExist: mustExist)
        guard bytes.count <= Self.sizeLimit else {
            throw Failure(["\(path) is too large for a settings file. The limit is \(Self.sizeLimit / 1024) KB."])
        }
        let text = String(savedAs: bytes)
        guard !text.utf8.contains(0) else { throw Failure(["\(path) is not a text file. Save it as plain UTF-8."]) }
        try self.init(text: text, path: path)
    }

    /// Stops soon after the limit, since the path may name a pipe or a device that never ends.
    private static func bytes(at path: String, mustExist: Bool) throws(Failure) -> [UInt8] {
        func failure(_ code: Int32) -> Failure {
            Failure(["The settings in \(path) cannot be read: \(String(systemError: code))."])
        }
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else {
            if !mustExist, errno == ENOENT || errno == ENOTDIR { return [] }
            throw failure(errno)
        }
        defer { close(descriptor) }

        var bytes: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 4096)
        while bytes.count <= sizeLimit {
            let count = read(descriptor, &chunk, chunk.count)
            guard count >= 0 else { throw failure(errno) }
            guard count > 0 else { break }
            bytes += chunk.prefix(count)
        }
        return bytes
    }
}
