import Glibc

/// Standard output, for results, and standard error, for messages.
enum Console {
    static var isTerminal: Bool { isatty(STDOUT_FILENO) == 1 }

    /// A stream that is closed, as by `>&-`, would give its number to the next file or socket, which would then be sent
    /// the output. What holds the number is opened the wrong way round, so that using the stream still fails.
    static func reserveClosedStreams() {
        for descriptor in STDIN_FILENO...STDERR_FILENO where fcntl(descriptor, F_GETFD) < 0 {
            _ = open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY)
        }
    }

    /// A reader that has stopped reading, as `head` does, is not a failure.
    static func print(_ text: String) throws(Failure) {
        if let code = write(text, to: STDOUT_FILENO), code != EPIPE {
            throw Failure(["The output could not be written: \(String(systemError: code))."])
        }
    }

    /// Messages quote services and what was typed, so they are made printable too.
    static func warn(_ lines: [String]) {
        _ = write("newsreel: \(lines.map(\.printable).joined(separator: "\n  "))\n", to: STDERR_FILENO)
    }

    /// Writes to standard error only if that is a terminal.
    static func showOnTerminal(_ text: String) {
        if isatty(STDERR_FILENO) == 1 { _ = write(text, to: STDERR_FILENO) }
    }

    /// Returns the error number if not all could be written.
    private static func write(_ text: String, to descriptor: Int32) -> Int32? {
        var remaining = Array(text.utf8)[...]
        while !remaining.isEmpty {
            let count = remaining.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
            if count >= 0 {
                remaining.removeFirst(count)
            } else if errno == EAGAIN {
                var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
                poll(&request, 1, -1)
            } else if errno != EINTR {
                return errno
            }
        }
        return nil
    }
}

extension String {
    /// The system's words for an error number.
    init(systemError code: Int32) {
        self.init(cString: strerror(code))
    }
}
