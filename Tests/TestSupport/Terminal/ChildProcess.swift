import Glibc

/// A program in a session of its own, killed if it outlives this object.
///
/// Foundation's `Process` can neither give a program a controlling terminal nor reset its signal mask.
@MainActor
package final class ChildProcess {
    /// POSIX_SPAWN_SETSID, which glibc declares only under a feature macro.
    private static let newSessionFlag: Int32 = 0x80

    package let id: pid_t
    private var finalStatus: Int32?

    /// `streams` are the paths to open as standard input, output and error.
    package init(command: [String], environment: [String: String], streams: [String]) throws {
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (descriptor, path) in zip(STDIN_FILENO..., streams) {
            posix_spawn_file_actions_addopen(&actions, descriptor, path, O_RDWR, 0)
        }

        var attributes = Self.freshSession()
        defer { posix_spawnattr_destroy(&attributes) }

        let arguments = command.map { strdup($0) }
        let variables = environment.map { strdup("\($0.key)=\($0.value)") }
        defer { for string in arguments + variables { free(string) } }

        var id: pid_t = 0
        let code = posix_spawn(&id, command[0], &actions, &attributes, arguments + [nil], variables + [nil])
        guard code == 0 else { throw ProgramError(failedTo: "start \(command[0])", code: code) }
        self.id = id
    }

    deinit {
        guard finalStatus == nil else { return }
        kill(-id, SIGKILL)
        waitpid(id, nil, 0)
    }

    /// As a shell reports it: the exit code, or 128 plus the signal that ended it. Nil while it runs.
    package var status: Int32? {
        var report: Int32 = 0
        if finalStatus == nil, waitpid(id, &report, WNOHANG) == id {
            let signal = report & 0x7F
            finalStatus = signal == 0 ? report >> 8 : 128 + signal
        }
        return finalStatus
    }

    private static func freshSession() -> posix_spawnattr_t {
        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        var signals = sigset_t()
        sigemptyset(&signals)
        posix_spawnattr_setsigmask(&attributes, &signals)
        sigfillset(&signals)
        posix_spawnattr_setsigdefault(&attributes, &signals)
        posix_spawnattr_setflags(&attributes, Int16(newSessionFlag | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
        return attributes
    }
}
