import FoundationEssentials
import Glibc

// These carry what another program prints.
extension FileDescriptor {
    static func pipe() throws(SystemError) -> (source: FileDescriptor, sink: FileDescriptor) {
        var ends: [Int32] = [-1, -1]
        guard Glibc.pipe(&ends) == 0 else { throw SystemError(code: errno) }
        return (FileDescriptor(number: ends[0]), FileDescriptor(number: ends[1]))
    }

    /// Opens a private file that has no name. It is appended to, because `> /dev/stderr` in a script empties it.
    static func temporary() -> FileDescriptor? {
        guard let stream = tmpfile() else { return nil }
        defer { fclose(stream) }
        let number = dup(fileno(stream))
        return fcntl(number, F_SETFL, O_APPEND) == 0 ? FileDescriptor(number: number) : nil
    }

    var size: Int {
        var status = stat()
        return fstat(number, &status) == 0 ? status.st_size : 0
    }

    /// The last bytes of a file.
    func tail(_ length: Int) -> Data {
        var bytes = [UInt8](repeating: 0, count: length)
        let count = pread(number, &bytes, length, max(0, size - length))
        return Data(bytes.prefix(max(0, count)))
    }

    /// What a pipe holds, which is nothing if it stays empty for the whole wait.
    func readAvailable(waitingMilliseconds wait: Int32) -> ArraySlice<UInt8> {
        var request = pollfd(fd: number, events: Int16(POLLIN), revents: 0)
        guard poll(&request, 1, wait) > 0 else { return [] }
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        let count = Glibc.read(number, &chunk, chunk.count)
        return chunk.prefix(max(0, count))
    }
}
