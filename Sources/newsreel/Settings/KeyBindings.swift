import TUI

/// The `[keys]` section of the settings file, as it is read line by line.
struct KeyBindings {
    static let sectionNames: Set<String> = ["keys", "keybindings", "bindings", "keymap"]

    private(set) var keymap: Keymap = .standard
    private var lines: [String: (number: Int, keys: String)] = [:]

    /// Letter case and the marks between words make no difference.
    func command(named typed: String) -> String? {
        keymap.commandNames.first { $0.bareName == typed.bareName }
    }

    func command(nearest typed: String) -> String? {
        Suggestion.nearest(to: typed.bareName, among: keymap.commandNames.map(\.bareName)).flatMap(command(named:))
    }

    /// Returns what is wrong with the line, if anything.
    mutating func bind(_ command: String, to keys: String, at number: Int) -> String? {
        guard !keys.isEmpty else { return "\(command) takes keys, or none. For # and ; write Hash and Semicolon." }
        if let earlier = lines[command], earlier.keys != keys {
            return "\(command) has other keys on line \(earlier.number). Put them all on one line."
        }
        do {
            keymap = try keymap.rebinding(command, to: keys)
            lines[command] = (number, keys)
            return nil
        } catch {
            let names = Keymap.keyNames
            let nearest = Suggestion.nearest(to: error.word, among: names.map { $0.lowercased() })
            let advice = names.first { $0.lowercased() == nearest }.map { "Did you mean \($0)?" }
            let forms = "A key is one character, Ctrl and a letter, or a name such as Enter or F5. Alt- may come first."
            return "\(command) is given a key that is not known. \(advice ?? forms)"
        }
    }

    /// Returns what is wrong with the keys, if anything.
    mutating func add(userCommand name: String, keys: String, at number: Int) -> String? {
        keymap = keymap.adding(userCommand: name)
        return bind(Keymap.name(ofUserCommand: name), to: keys, at: number)
    }

    /// The mistakes that show only once all lines are read, since two key commands may swap keys. Each goes with the
    /// last line involved.
    var validationErrors: [LineMistake] {
        guard !lines.isEmpty else { return [] }
        return keymap.validationErrors.compactMap { error in
            error.commandNames.compactMap { lines[$0]?.number }.max().map {
                LineMistake(line: $0, message: error.message)
            }
        }
    }
}
