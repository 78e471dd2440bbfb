import Feeds

/// A `[command NAME]`, `[rule NAME]` or `[feed NAME]` section, with its lines as they were typed.
struct NamedSection {
    enum Kind: String, CaseIterable {
        case command, rule, feed

        var heading: String { "[\(rawValue) NAME]" }
        var fields: [Field] {
            switch self {
            case .command: [.key, .run, .input, .terminal]
            case .rule: [.when, .do]
            case .feed: [.run]
            }
        }
    }

    enum Field: String, CaseIterable {
        case key, run, input, terminal, when, `do`

        /// Says where the field has to stand.
        var placement: String {
            let headings = Kind.allCases.filter { $0.fields.contains(self) }.map(\.heading)
            return "\(rawValue) belongs under \(headings.alternatives)."
        }
    }

    let kind: Kind
    let name: String
    /// The number of the heading's line.
    let line: Int
    private(set) var entries: [Field: (value: String, line: Int)] = [:]

    /// Fails for the heading of any other section. The name may be in quotes, or after a colon.
    init?(heading: String, line: Int) {
        let word = heading.prefix { !$0.isWhitespace && $0 != ":" }
        guard let kind = Kind(rawValue: word.lowercased()) else { return nil }
        self.kind = kind
        self.line = line
        name = Self.name(in: String(heading.dropFirst(word.count).trimmingPrefix(":")))
    }

    /// Reads a name as it is typed in a heading or a rule.
    static func name(in text: String) -> String {
        let name = text.plainLine ?? ""
        let isQuoted = name.count > 1 && name.first.flatMap { SettingsLine.closingQuotes[$0] } == name.last
        return isQuoted ? name.dropFirst().dropLast().trimmed : name
    }

    func field(nearest typed: String) -> String? {
        Suggestion.nearest(to: typed.bareName, among: kind.fields.map(\.rawValue))
    }

    /// Returns what is wrong with the line, if anything.
    mutating func set(_ field: Field, to value: String, at number: Int) -> String? {
        guard kind.fields.contains(field) else { return field.placement }
        if let earlier = entries[field], earlier.value != value {
            let advice = field == .do ? "Put the actions on one line, between commas." : "Keep one of them."
            return "\(field.rawValue) has another value on line \(earlier.line). \(advice)"
        }
        entries[field] = (value, number)
        return nil
    }

    /// The line of a field that the section cannot do without.
    func required(_ field: Field) throws(LineMistake) -> (value: String, line: Int) {
        guard let entry = entries[field], !entry.value.isEmpty else {
            let message = "This \(kind.rawValue) needs \(field.rawValue) = and a value."
            throw LineMistake(line: entries[field]?.line ?? line, message: message)
        }
        return entry
    }

    /// The standard spelling of a field's value, or nil if it has none.
    func value(of field: Field, as kind: ValueKind) throws(LineMistake) -> String? {
        guard let entry = entries[field], !entry.value.isEmpty else { return nil }
        guard let value = kind.accept(entry.value) else {
            throw LineMistake(line: entry.line, message: kind.complaint(about: entry.value, for: field.rawValue))
        }
        return value
    }
}
