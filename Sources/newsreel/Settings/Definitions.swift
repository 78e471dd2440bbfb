import Desktop
import Library

/// The user's commands, rules and feeds, which the named sections of the settings file define.
struct Definitions {
    private(set) var commands: [UserCommand] = []
    private(set) var rules: [Rule] = []
    private(set) var feeds: [(name: String, template: CommandTemplate)] = []
    private(set) var mistakes: [LineMistake] = []

    init() {}

    /// Gives each command its keys, too. A section with none of its own lines defines nothing, since any heading could
    /// stand over settings before these had a meaning.
    init(_ sections: [NamedSection], bindings: inout KeyBindings) {
        let sections = sections.filter { !$0.entries.isEmpty }
        var headings: [String: Int] = [:]
        for section in sections {
            do throws(LineMistake) {
                let earlier = headings.updateValue(section.line, forKey: "\(section.kind) \(section.name.lowercased())")
                try Self.checkName(of: section, usedOnLine: earlier)
                switch section.kind {
                case .command: commands.append(try Self.command(in: section, bindings: &bindings))
                case .rule: rules.append(try RuleReader(section: section, others: sections).rule())
                case .feed: feeds.append((section.name, try Self.template(in: section)))
                }
            } catch {
                mistakes.append(error)
            }
        }
    }

    private static func checkName(of section: NamedSection, usedOnLine earlier: Int?) throws(LineMistake) {
        let kind = section.kind
        guard !section.name.isEmpty else {
            throw LineMistake(line: section.line, message: "A \(kind) needs a name, as in \(kind.heading).")
        }
        guard let earlier else { return }
        throw LineMistake(line: section.line, message: "The \(kind) on line \(earlier) has this name. Choose another.")
    }

    private static func command(in section: NamedSection, bindings: inout KeyBindings) throws(LineMistake)
        -> UserCommand
    {
        let input = try section.value(of: .input, as: .oneOf(["none"] + UserCommand.Input.allCases.map(\.rawValue)))
        let command = UserCommand(
            name: section.name, template: try template(in: section), input: input.flatMap(UserCommand.Input.init),
            needsTerminal: try section.value(of: .terminal, as: .toggle) == "on")

        let (keys, line) = section.entries[.key] ?? ("none", section.line)
        if let message = bindings.add(userCommand: section.name, keys: keys, at: line) {
            throw LineMistake(line: line, message: message)
        }
        return command
    }

    private static func template(in section: NamedSection) throws(LineMistake) -> CommandTemplate {
        let run = try section.required(.run)
        do {
            return try CommandTemplate(run.value, takesPlaceholders: section.kind == .command)
        } catch {
            throw LineMistake(line: run.line, message: error.message)
        }
    }
}
