import Glibc

/// Counts the queries that are still to be answered, so that no answer is left for the shell to take as typing.
struct PendingQueries {
    /// A terminal that has said nothing for this long is not going to.
    private static let timeout: Duration = .milliseconds(400)

    private var count: Int = 0
    private var deadline: ContinuousClock.Instant = .now

    /// The query must end by asking for the device attributes.
    mutating func send(_ query: String?) {
        guard let query else { return }
        count += 1
        deadline = .now + Self.timeout
        TerminalCommand.send(query)
    }

    mutating func receive(_ reply: TerminalReply) {
        if case .attributes = reply { count = max(0, count - 1) }
    }

    /// Blocks until the answers have come or are overdue, and returns them.
    mutating func awaitReplies() -> [TerminalReply] {
        var decoder = InputDecoder()
        var replies: [TerminalReply] = []
        while count > 0, let byte = nextByte() {
            for case .reply(let reply) in decoder.decode([byte]) {
                receive(reply)
                replies.append(reply)
            }
        }
        count = 0
        return replies
    }

    private func nextByte() -> UInt8? {
        let milliseconds = Int32(clamping: Int((deadline - .now) / .milliseconds(1)))
        var request = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
        var byte: UInt8 = 0
        guard milliseconds > 0, poll(&request, 1, milliseconds) > 0, read(STDIN_FILENO, &byte, 1) == 1 else {
            return nil
        }
        return byte
    }
}
