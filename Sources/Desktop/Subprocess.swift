import CSpawn
import Dispatch
import Feeds
import Glibc
import Reactive

/// Runs another program, with no shell and none of this one's files or connections. The first word is its path.
/// A status is the exit code, or 128 plus the signal that ended the program.
package enum Subprocess {
    /// Runs a program that may use the terminal, and returns its status, or nil if it cannot be started.
    package static func run(_ words: [String]) -> Int32? {
        start(words, isDetached: false, input: nil).map(spawn_wait_in_foreground)
    }

    /// Starts a program apart from the terminal, which it may outlive. The publisher gives its status when it ends.
    @MainActor
    package static func detach(_ words: [String], input: String? = nil) -> AnyPublisher<Int32, Never>? {
        guard let process = start(words, isDetached: true, input: input) else { return nil }
        let ending = PassthroughSubject<Int32, Never>()
        // A browser can run for days, so it does not get to hold one of the workers.
        DetachedThread.start {
            let status = spawn_wait(process)
            DispatchQueue.main.async {
                ending.send(status)
                ending.send(completion: .finished)
            }
        }
        return ending.eraseToAnyPublisher()
    }

    private static func start(_ words: [String], isDetached: Bool, input: String?) -> pid_t? {
        let arguments = words.map { strdup($0) }
        defer { for argument in arguments { free(argument) } }
        var process: pid_t = 0
        return spawn_program(arguments + [nil], isDetached, input, &process) == 0 ? process : nil
    }
}
