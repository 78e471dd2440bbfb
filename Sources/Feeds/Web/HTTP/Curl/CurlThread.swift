import CCurl
import Glibc
import Synchronization

/// The thread that libcurl runs on. It sleeps until a socket, a time-out or a command wakes it.
final class CurlThread: Sendable {
    enum Command: Sendable {
        case start(id: Int, attempt: Attempt, share: ByteBudget.Share, completion: CurlMulti.Completion)
        case cancel(id: Int)
        case stop
    }

    private struct Mailbox {
        var commands: [Command] = []
        var hasThread: Bool = false
        var waker: CurlMulti.Waker?
    }

    private let userAgent: String
    private let mailbox: Mutex<Mailbox> = Mutex(Mailbox())

    init(userAgent: String) {
        self.userAgent = userAgent
    }

    func send(_ command: Command) {
        mailbox.withLock { mailbox in
            mailbox.commands.append(command)
            mailbox.waker?.wake()
            guard !mailbox.hasThread, case .start = command else { return }
            mailbox.hasThread = true
            DetachedThread.start { self.run() }
        }
    }

    private func run() {
        ccurl_name_thread("curl")
        blockBrokenPipeSignal()
        guard let multi = CurlMulti(userAgent: userAgent) else { return failCommands() }
        mailbox.withLock { [waker = multi.waker] in $0.waker = waker }
        while runCommands(with: multi) {
            multi.perform()
            // Performing can swallow a wake-up, as it does in libcurl 8.21, so the mailbox is looked at again.
            if mailbox.withLock({ $0.commands.isEmpty }) { multi.wait() }
        }
        mailbox.withLock { $0.waker = nil }
        multi.close()
    }

    /// Carries out the commands that are waiting, and returns whether the thread should go on.
    private func runCommands(with multi: CurlMulti) -> Bool {
        for command in mailbox.withLock({ exchange(&$0.commands, with: []) }) {
            switch command {
            case .start(let id, let attempt, let share, let completion):
                multi.start(attempt, id: id, share: share, completion: completion)
            case .cancel(let id): multi.cancel(id: id)
            case .stop: return false
            }
        }
        return true
    }

    /// Fails what is waiting, and leaves the next request to start another thread.
    private func failCommands() {
        let message = "libcurl 7.88 or later could not be loaded. Install the libcurl4 package."
        for case .start(_, _, _, let completion) in mailbox.withLock({ exchange(&$0, with: Mailbox()).commands }) {
            completion(.ended(.failure(HTTPError(.unreachable, message: message))))
        }
    }

    /// A TLS library that writes to a closed socket would otherwise end the process.
    private func blockBrokenPipeSignal() {
        var signals = sigset_t()
        sigemptyset(&signals)
        sigaddset(&signals, SIGPIPE)
        pthread_sigmask(SIG_BLOCK, &signals, nil)
    }
}
