import Desktop
import Feeds

/// Looks for the programs that the settings name, and runs none of them.
@MainActor
struct ProgramsCheck {
    let settings: Settings
    let environment: [String: String]

    func run() -> [Finding] {
        let definitions = settings.definitions
        return [playerFinding]
            + definitions.commands.map { finding("command \($0.name)", running: $0.template) }
            + definitions.feeds.map { finding("feed \($0.name)", running: $0.template) }
            + definitions.rules.map { Finding(.good, "rule \($0.name)", $0.actions.count.counting("action")) }
    }

    private var playerFinding: Finding {
        do {
            let template = try Player(command: settings[.player], environment: environment).template()
            return finding("audio and video", running: template, ifMissing: settings[.player] == nil ? .note : .bad)
        } catch {
            return Finding(.bad, "audio and video", error.message)
        }
    }

    /// This leaves out the arguments, which can hold a token.
    private func finding(_ subject: String, running template: CommandTemplate, ifMissing: Finding.Verdict = .bad)
        -> Finding
    {
        guard let path = SystemLauncher(environment: environment).path(of: template) else {
            return Finding(ifMissing, subject, "\(template.program) was not found.")
        }
        return Finding(.good, subject, "runs \(path)")
    }
}
