import Desktop
import Feeds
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

    /// It is not a failure if the program at the other end has stopped reading, as `head` does.
    static func print(_ text: String) throws(Failure) {
        do {
            try FileDescriptor.standardOutput.write(text.utf8)
        } catch {
            guard error.code == EPIPE else { throw Failure(["The output could not be written: \(error)."]) }
        }
    }

    /// Messages quote services and what was typed, so they are made printable, and lose any password.
    static func warn(_ lines: [String]) {
        let message = "newsreel: \(lines.map(\.withoutLogins.printable).joined(separator: "\n  "))\n"
        try? FileDescriptor.standardError.write(message.utf8)
    }

    /// Puts a question to someone at a terminal. The result is nil with no terminal, and for any other answer.
    static func ask(_ lines: [String], choices: [String]) -> String? {
        guard isatty(STDIN_FILENO) == 1, isatty(STDERR_FILENO) == 1 else { return nil }
        warn(lines)
        showOnTerminal("  Type \(choices.alternatives): ")
        guard let answer = readLine()?.trimmed.lowercased().nonEmpty else { return nil }
        return choices.first { $0.hasPrefix(answer) }
    }

    /// Writes to standard error only if that is a terminal.
    static func showOnTerminal(_ text: String) {
        if isatty(STDERR_FILENO) == 1 { try? FileDescriptor.standardError.write(text.utf8) }
    }
}
