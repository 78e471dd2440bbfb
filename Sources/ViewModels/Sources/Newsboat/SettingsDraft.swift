import Feeds

/// Lines for the settings file, which the user is shown and may paste. Nothing here runs them.
struct SettingsDraft {
    enum Kind: String {
        case rule, command, feed
    }

    private static let longestName: Int = 40

    private var parts: [(name: String, lines: [String])] = []
    private var headings: Set<String> = []
    private var keys: Set<String> = []

    /// The settings' names, and the sections' headings without their brackets.
    var names: [String] { parts.map(\.name) }

    /// Each part follows an empty line, so that they can be appended to a file whose last line has no end.
    func lines(omitting omitted: Set<String> = []) -> [String] {
        parts.filter { !omitted.contains($0.name) }.flatMap { [""] + $0.lines }
    }

    mutating func set(_ name: String, to value: String) {
        parts.removeAll { $0.name == name }
        parts.insert((name, ["\(name) = \(value)"]), at: 0)
    }

    /// Adds a section, and returns the name that it has made of some words.
    @discardableResult
    mutating func add(_ kind: Kind, named words: String, _ fields: KeyValuePairs<String, String?>) -> String {
        let pieces = words.lowercased().prefix(Self.longestName).split { !$0.isLetter && !$0.isNumber }
        let stem = pieces.joined(separator: "-").nonEmpty ?? "newsboat"
        var (name, number) = (stem, 1)
        while !headings.insert("\(kind) \(name)").inserted {
            number += 1
            name = "\(stem)-\(number)"
        }
        let assignments = fields.compactMap { field, value in value.map { "\(field) = \($0)" } }
        parts.append(("\(kind) \(name)", ["[\(kind) \(name)]"] + assignments))
        return name
    }

    /// No key of newsreel's own has Alt or is a function key. Esc and O begin the sequence of another key.
    mutating func takeKey(for macroKey: String) -> String? {
        let isPlain = macroKey.count == 1 && macroKey.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        let prefix = macroKey.contains(where: \.isUppercase) ? "Alt-Shift-" : "Alt-"
        let choices = (isPlain && macroKey != "O" ? [prefix + macroKey] : []) + (2...12).map { "F\($0)" }
        return choices.first { keys.insert($0).inserted }
    }
}
