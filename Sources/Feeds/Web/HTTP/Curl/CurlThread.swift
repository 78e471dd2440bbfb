import CCurl
import Glibc
import Synchronization

/// The thread that libcurl runs on. It sleeps until a socket, a time-out or a command wakes it.
final class CurlThread: Sendable {
    enum Command: Sendable {
        case start(id: Int, request: HTTPRequest, completion: CurlMulti.Completion)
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
        let multi = CurlMulti(userAgent: userAgent)
        mailbox.withLock { [waker = multi.waker] in $0.waker = waker }
        while runCommands(with: multi) {
            multi.advance()
        }
        mailbox.withLock { $0.waker = nil }
        multi.close()
    }

    /// Carries out the commands that are waiting, and returns whether the thread should go on.
    private func runCommands(with multi: CurlMulti) -> Bool {
        for command in mailbox.withLock({ exchange(&$0.commands, with: []) }) {
            switch command {
            case .start(let id, let request, let completion): multi.start(request, id: id, completion: completion)
            case .cancel(let id): multi.cancel(id: id)
            case .stop: return false
            }
        }
        return true
    }

    /// A TLS library that writes to a closed socket would otherwise end the process.
    private func blockBrokenPipeSignal() {
        var signals = sigset_t()
        sigemptyset(&signals)
        sigaddset(&signals, SIGPIPE)
        pthread_sigmask(SIG_BLOCK, &signals, nil)
    }
}
