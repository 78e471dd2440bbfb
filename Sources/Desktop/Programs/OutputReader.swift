import FoundationEssentials
import Glibc

/// Runs a program for what it prints. This blocks, so it belongs on a thread of its own.
struct OutputReader: Sendable {
    /// How often a silent program is looked in on.
    private static let pollMilliseconds: Int32 = 20

    var timeLimit: Duration = .seconds(30)
    /// The most that a program may print, in bytes.
    var sizeLimit: Int = 32 << 20

    /// Holds the program to its time even if this one has ended by then.
    private var backstop: [String] { ["/usr/bin/timeout", "-s", "KILL", String(timeLimit.components.seconds + 2)] }

    func read(_ words: [String], name: String, isSecret: Bool = false) -> Result<Data, ProgramFailure> {
        let errors = ProgramLog()
        do {
            // The pipe's end is never waited for, since something that the program starts may hold it open for ever.
            let (source, sink) = try FileDescriptor.pipe()
            defer { for end in [source, sink] { end.close() } }
            let process = try Subprocess(backstop + words, isDetached: true, output: sink, errors: errors?.file)

            var output = Data()
            let excess = collect(&output, from: source, of: process, errors: errors)
            if excess != nil { process.send(SIGKILL) }
            let status = process.wait()
            guard excess != nil || status != 0 else { return .success(output) }
            let lastLine = errors?.lastLine ?? (excess == nil && !isSecret ? output.lastLine : nil)
            return .failure(ProgramFailure(name, excess ?? .status(status), lastLine: lastLine))
        } catch {
            return .failure(ProgramFailure(name, .cannotStart(error.description)))
        }
    }

    /// Reads until the program has ended, or else returns the limit that it has passed.
    private func collect(_ output: inout Data, from source: FileDescriptor, of process: Subprocess, errors: ProgramLog?)
        -> ProgramFailure.Cause?
    {
        let deadline = SuspendingClock.now + timeLimit
        while SuspendingClock.now < deadline {
            let hasEnded = process.hasEnded
            let chunk = source.readAvailable(waitingMilliseconds: hasEnded ? 0 : Self.pollMilliseconds)
            if hasEnded, chunk.isEmpty { return nil }
            output.append(contentsOf: chunk)
            if output.count + (errors?.file.size ?? 0) > sizeLimit { return .tooLarge(limit: sizeLimit) }
        }
        return .timedOut(timeLimit)
    }
}
