import Foundation

extension Data {
    /// Reads a file, or standard input for `-`. It stops soon after the limit, since a pipe or device may never end.
    init(file path: String, limit: Int) throws(Failure) {
        func failure(_ code: Int32) -> Failure {
            Failure(["\(path) cannot be read: \(String(systemError: code))."])
        }
        let descriptor = path == "-" ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw failure(errno) }
        defer { close(descriptor) }

        self.init()
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while count <= limit {
            let length = read(descriptor, &chunk, chunk.count)
            guard length >= 0 else { throw failure(errno) }
            guard length > 0 else { return }
            append(contentsOf: chunk.prefix(length))
        }
        throw Failure(["\(path) is too large. The limit is \(limit >> 20) MB."])
    }
}
