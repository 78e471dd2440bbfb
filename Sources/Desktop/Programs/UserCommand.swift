/// A `[command NAME]` of the settings.
package struct UserCommand: Hashable, Sendable {
    /// What the program reads from its standard input.
    package enum Input: String, CaseIterable, Sendable {
        case text, markdown, json
    }

    package let name: String
    package let template: CommandTemplate
    package let input: Input?
    package let needsTerminal: Bool

    package init(name: String, template: CommandTemplate, input: Input? = nil, needsTerminal: Bool = false) {
        self.name = name
        self.template = template
        self.input = input
        self.needsTerminal = needsTerminal
    }
}
