/// The text of `--help`, written from the tables of commands and settings.
struct Help {
    private typealias Entry = (term: String, meaning: String)

    private static let width: Int = 80
    private static let termWidth: Int = 22

    private let command: Command

    init(for command: Command) {
        self.command = command
    }

    var text: String {
        let sections = command.name.isEmpty ? overview : details
        return sections.compactMap { $0 }.joined(separator: "\n\n") + "\n"
    }

    private var overview: [String?] {
        [
            command.summary + ".",
            "\(usage)\n       newsreel COMMAND [OPTIONS]",
            section("Commands", Command.named.map { ($0.name, $0.summary) }),
            section("Options", command.options.map(entry)),
            section("Environment", Setting.all.map { ($0.variable, $0.variableSummary) }),
            examples,
            "Settings can also go in ~/.config/newsreel/config.ini.\nFor a command's options: newsreel COMMAND --help",
        ]
    }

    private var details: [String?] {
        [
            command.summary + ".",
            usage,
            section("Arguments", command.operands.map(entry)),
            section("Options", command.options.map(entry)),
            examples,
        ]
    }

    private var usage: String {
        wrap(command.synopsis, after: "Usage: \(command.title) ")
    }

    private var examples: String? {
        guard !command.examples.isEmpty else { return nil }
        return (["Examples:"] + command.examples.map { "  \(command.title) \($0)" }).joined(separator: "\n")
    }

    private func entry(for parameter: Parameter) -> Entry {
        (parameter.term, parameter.meaning)
    }

    private func section(_ heading: String, _ entries: [Entry]) -> String? {
        guard !entries.isEmpty else { return nil }
        let column = max(Self.termWidth, (entries.map { term, _ in term.count }.max() ?? 0) + 4)
        let lines = entries.map { term, meaning in
            wrap(meaning.split(separator: " ").map(String.init), after: "  \(term)".padded(to: column))
        }
        return (["\(heading):"] + lines).joined(separator: "\n")
    }

    /// Fills lines with `pieces`, each line after the first indented to where the first piece began.
    private func wrap(_ pieces: [String], after lead: String) -> String {
        var lines: [String] = []
        var line = lead + (pieces.first ?? "")
        for piece in pieces.dropFirst() {
            if line.count + 1 + piece.count > Self.width {
                lines.append(line)
                line = String(repeating: " ", count: lead.count) + piece
            } else {
                line += " " + piece
            }
        }
        return (lines + [line]).joined(separator: "\n")
    }
}
