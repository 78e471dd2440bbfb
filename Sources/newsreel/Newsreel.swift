import CMainLoop
import CMalloc
import FoundationEssentials
import Glibc
import Reactive

@main
@MainActor
enum Newsreel {
    nonisolated static let version: String = "0.2.0"
    nonisolated static let releaseDate: String = "2026-12-31"

    /// This is synchronous on purpose: an async `main` would leave the main thread, where signals are handled, to
    /// Dispatch.
    static func main() {
        // A file that may grow no further then fails its write, as on a full disk, and the failure is reported.
        signal(SIGXFSZ, SIG_IGN)
        Console.reserveClosedStreams()
        // Left to adapt, malloc soon serves pictures from its heaps, which never give that memory back.
        mallopt(M_MMAP_THRESHOLD, 1 << 20)
        // Nor should it return, and fault in again, the memory of every frame.
        mallopt(M_TRIM_THRESHOLD, 4 << 20)
        // Each heap keeps that much, and there would be one for every worker's thread.
        mallopt(M_ARENA_MAX, 4)
        let environment = ProcessInfo.processInfo.environment
        do {
            let request = try ArgumentParser().parse(Array(CommandLine.arguments.dropFirst()))
            switch request {
            case .help(let command):
                try Console.print(Help(for: command).text)
            case .version:
                try Console.print("newsreel \(version)\n")
            case .run(let invocation):
                try run(Context(invocation, environment: environment))
            }
            ExitStatus.done.endProcess()
        } catch {
            ExitStatus.failed(error).endProcess()
        }
    }

    private static func run(_ context: Context) throws(Failure) {
        let cancellable = try context.invocation.command.run(context)
            .first()
            .flatMap { status in context.keeper.finishRules().map { status } }
            .flatMap { context.keeper.finish(with: $0) }
            .sink { $0.endProcess() }
        withExtendedLifetime(cancellable) { main_loop_run() }
    }
}
