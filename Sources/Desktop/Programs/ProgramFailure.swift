import Feeds
import Glibc

/// Why a program did not do its work.
package struct ProgramFailure: Error, Equatable, Sendable {
    package enum Cause: Equatable, Sendable {
        case notFound
        /// This has the reason, such as the system's.
        case cannotStart(String)
        case status(Int32)
        case timedOut(Duration)
        case tooLarge(limit: Int)
    }

    package let program: String
    package let cause: Cause
    /// The last line of its errors or, if it printed none, of its output.
    package let lastLine: String?

    package init(_ program: String, _ cause: Cause, lastLine: String? = nil) {
        self.program = program
        self.cause = cause
        self.lastLine = lastLine
    }

    /// Whether the user ended the program with Ctrl-C.
    package var isInterruption: Bool { cause == .status(128 + SIGINT) }

    /// What to say after a command's own name and "failed".
    package var reason: String {
        guard case .status(let status) = cause else { return message }
        return lastLine ?? "\(program) ended with status \(status)"
    }

    package var message: String {
        let event =
            switch cause {
            case .notFound: "was not found"
            case .cannotStart(let reason): "could not be started: \(reason)"
            // The status line is short, and the program's own words say more than its status.
            case .status(let status): lastLine == nil ? "failed with status \(status)" : "failed"
            case .timedOut(let limit): "was stopped after \(Int(limit.components.seconds).counting("second"))"
            case .tooLarge(let limit): "printed more than \(limit >> 20) MB"
            }
        return "\(program) \(event)" + (lastLine.map { ": \($0)" } ?? "")
    }
}
