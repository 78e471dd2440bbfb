import Reactive

/// Something that newsreel can be asked to do, with all that the parser and the help need to know of it.
struct Command: Sendable {
    /// The name is empty for the application, which runs when no command is named.
    var name: String
    var summary: String
    var parameters: [Parameter]
    /// Those of `parameters` of which only one may be given.
    var alternatives: [Parameter] = []
    /// Further such sets, such as a flag and the one that takes it back.
    var opposites: [[Parameter]] = []
    var examples: [String] = []
    /// This is false for a command that is wanted most when the settings have a mistake in them.
    var needsValidSettings: Bool = true
    /// Starts the work. The process ends when the publisher emits.
    var run: @MainActor @Sendable (Context) throws(Failure) -> AnyPublisher<ExitStatus, Never>

    /// What is typed to run it: `newsreel movies`.
    var title: String { name.isEmpty ? "newsreel" : "newsreel \(name)" }
    var operands: [Parameter] { parameters.filter(\.isOperand) }
    var options: [Parameter] { parameters.filter { !$0.isOperand } + Parameter.global }
    /// Every set of parameters of which only one may be given.
    var rivalries: [[Parameter]] { [alternatives] + opposites }

    /// The pieces of its usage, with brackets round what may be left out.
    var synopsis: [String] {
        parameters.compactMap { parameter in
            if parameter.isRequired { return parameter.synopsis }
            let choices = rivalries.first { $0.contains(parameter) } ?? [parameter]
            guard parameter == choices.first else { return nil }
            let dots = parameter.isRepeatable && !parameter.isOperand ? "..." : ""
            return "[\(choices.map(\.synopsis).joined(separator: " | "))]" + dots
        }
    }
}

extension Command {
    /// The commands that have a name, in the order that the help lists them.
    static let named: [Command] = [
        .today, .articles, .sources, .movies, .hackerNews, .weather, .photos, .add, .edit, .remove, .import, .export,
        .refresh,
        .account, .mark, .tag, .backup, .restore, .parse, .read, .open, .doctor, .config, .generate,
    ]
    static let all: [Command] = [.application] + named
}
