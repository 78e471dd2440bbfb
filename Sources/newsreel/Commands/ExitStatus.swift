import Glibc

/// How the process ends.
enum ExitStatus {
    case done
    case failed(Failure)
    /// A signal asked for the end. Dying of the same signal lets the parent see that.
    case signalled(Int32)

    /// Output is not buffered, so this can skip the exit handlers, which would tear down the TLS library while the
    /// network thread may still be inside it.
    func endProcess() -> Never {
        switch self {
        case .done:
            _exit(EXIT_SUCCESS)
        case .failed(let failure):
            Console.warn(failure.lines)
            _exit(failure.status)
        case .signalled(let number):
            var signals = sigset_t()
            sigemptyset(&signals)
            sigaddset(&signals, number)
            signal(number, SIG_DFL)
            pthread_sigmask(SIG_UNBLOCK, &signals, nil)
            raise(number)
            _exit(128 + number)
        }
    }
}
