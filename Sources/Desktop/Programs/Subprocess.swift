import CSpawn
import Dispatch
import Feeds
import Glibc
import Reactive

/// Another program, run with no shell and none of this one's files or connections. The first word is its path.
/// A status is the exit code, or 128 plus the signal that ended the program.
package struct Subprocess: Sendable {
    private var id: pid_t = 0

    /// A detached program is apart from the terminal, which it may outlive.
    init(
        _ words: [String], isDetached: Bool, input: String? = nil, output: FileDescriptor? = nil,
        errors: FileDescriptor? = nil
    ) throws(SystemError) {
        let arguments = words.map { strdup($0) }
        defer { for argument in arguments { free(argument) } }
        let code = spawn_program(arguments + [nil], isDetached, input, output?.number ?? -1, errors?.number ?? -1, &id)
        guard code == 0 else { throw SystemError(code: code) }
    }

    /// Runs a program that may use the terminal, and returns its status, or nil if it cannot be started.
    package static func run(_ words: [String]) -> Int32? {
        try? Subprocess(words, isDetached: false).waitInForeground()
    }

    /// Starts a detached program. The publisher gives its status when it ends.
    @MainActor
    package static func detach(_ words: [String], input: String? = nil) -> AnyPublisher<Int32, Never>? {
        guard let process = try? Subprocess(words, isDetached: true, input: input) else { return nil }
        return Future { promise in process.onEnd { promise(.success($0)) } }.eraseToAnyPublisher()
    }

    var hasEnded: Bool { spawn_has_ended(id, false) }

    func wait() -> Int32 {
        spawn_wait(id)
    }

    func waitInForeground() -> Int32 {
        spawn_wait_in_foreground(id)
    }

    /// The status is collected on the main actor, so until `receive` is called no other process can have this id.
    func onEnd(_ receive: @escaping @MainActor (Int32) -> Void) {
        // A browser can run for days, so it does not get to hold one of the workers.
        DetachedThread.start {
            _ = spawn_has_ended(id, true)
            DispatchQueue.main.async { receive(wait()) }
        }
    }

    /// Signals a detached program and all that it has started. Its status must not have been collected.
    func send(_ signal: Int32) {
        kill(-id, signal)
    }
}
