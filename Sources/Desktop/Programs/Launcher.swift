import FoundationEssentials
import Reactive

/// One run of a program.
package struct Job: Sendable {
    package let template: CommandTemplate
    package let values: [CommandTemplate.Placeholder: String]
    package let input: String?
    /// Whether a failure must not quote what the program printed.
    package let isOutputSecret: Bool

    package init(
        _ template: CommandTemplate, values: [CommandTemplate.Placeholder: String] = [:], input: String? = nil,
        isOutputSecret: Bool = false
    ) {
        self.template = template
        self.values = values
        self.input = input
        self.isOutputSecret = isOutputSecret
    }
}

/// Whatever runs the user's programs: the system, or something that stands in for it.
@MainActor
package protocol Launcher {
    /// Runs a job apart from the terminal, and emits when it ends. Cancelling asks the program to stop.
    func start(_ job: Job) -> AnyPublisher<Void, ProgramFailure>
    /// Runs a job apart from the terminal, within limits of time and size, and emits what it printed.
    func output(of job: Job) -> AnyPublisher<Data, ProgramFailure>
    /// Runs a job on the terminal, which the caller must have given up, and returns when it ends.
    func runInTerminal(_ job: Job) -> Result<Void, ProgramFailure>
    /// Leaves what is on that terminal to be read, with a message under it, until Enter is pressed.
    func waitForEnter(saying message: String)
}
