import FoundationEssentials
import Glibc

/// A failure that the operating system reported.
package struct SystemError: Error, CustomStringConvertible {
    package let code: Int32

    /// The system's own words for the failure.
    package var description: String { String(cString: strerror(code)) }

    package init(code: Int32) {
        self.code = code
    }
}

/// An open file, pipe or terminal. Whoever opens one closes it.
package struct FileDescriptor: Sendable {
    package static let standardInput: FileDescriptor = FileDescriptor(number: STDIN_FILENO)
    package static let standardOutput: FileDescriptor = FileDescriptor(number: STDOUT_FILENO)
    package static let standardError: FileDescriptor = FileDescriptor(number: STDERR_FILENO)

    let number: Int32

    /// Fails with `EEXIST` if the name is taken.
    package static func create(_ path: String, permissions: mode_t) throws(SystemError) -> FileDescriptor {
        let number = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions)
        guard number >= 0 else { throw SystemError(code: errno) }
        return FileDescriptor(number: number)
    }

    /// The whole of a file, or nil if it has more than `limit` bytes.
    package static func read(_ path: String, limit: Int) throws(SystemError) -> Data? {
        let file = FileDescriptor(number: open(path, O_RDONLY | O_CLOEXEC))
        guard file.number >= 0 else { throw SystemError(code: errno) }
        defer { file.close() }
        return try file.readToEnd(limit: limit)
    }

    /// Gives nil soon after `limit` bytes, since a pipe or a device may never end.
    package func readToEnd(limit: Int) throws(SystemError) -> Data? {
        var data = Data()
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while data.count <= limit {
            let count = Glibc.read(number, &chunk, chunk.count)
            guard count >= 0 else { throw SystemError(code: errno) }
            guard count > 0 else { return data }
            data.append(contentsOf: chunk.prefix(count))
        }
        return nil
    }

    /// Writes every byte, and waits for room if the other end is slow.
    package func write(_ bytes: some Sequence<UInt8>) throws(SystemError) {
        var remaining = Array(bytes)[...]
        while !remaining.isEmpty {
            let count = remaining.withUnsafeBytes { Glibc.write(number, $0.baseAddress, $0.count) }
            if count >= 0 {
                remaining.removeFirst(count)
            } else if errno == EAGAIN {
                var request = pollfd(fd: number, events: Int16(POLLOUT), revents: 0)
                poll(&request, 1, -1)
            } else if errno != EINTR {
                throw SystemError(code: errno)
            }
        }
    }

    /// Returns once what was written is on the disk.
    package func synchronize() throws(SystemError) {
        guard fsync(number) == 0 else { throw SystemError(code: errno) }
    }

    package func close() {
        Glibc.close(number)
    }
}
