/// An option or an operand: one row of the tables that drive parsing, `--help`, the manual and the completions.
struct Parameter: Hashable, Sendable {
    enum Form: Hashable, Sendable {
        /// An option with no value, such as `--json`.
        case flag
        /// An option with a value, such as `--limit N`.
        case option(placeholder: String, ValueKind)
        /// A word that its position identifies.
        case operand(ValueKind, isRequired: Bool)
    }

    /// The name as the help shows it: `--limit`, or `LIST`.
    let name: String
    let shortName: String?
    let form: Form
    let summary: String
    /// Whether every value of an option counts, and not just the last. An operand then takes all the words left.
    private(set) var isRepeatable: Bool = false
    /// Whether an option takes an empty value, which clears what it sets.
    private(set) var isClearable: Bool = false

    static func flag(_ name: String, short: String? = nil, _ summary: String) -> Parameter {
        Parameter(name: name, shortName: short, form: .flag, summary: summary)
    }

    static func option(_ name: String, _ placeholder: String, _ kind: ValueKind, _ summary: String) -> Parameter {
        Parameter(name: name, shortName: nil, form: .option(placeholder: placeholder, kind), summary: summary)
    }

    static func operand(_ name: String, _ kind: ValueKind, _ summary: String) -> Parameter {
        Parameter(name: name, shortName: nil, form: .operand(kind, isRequired: false), summary: summary)
    }

    /// An operand that its command cannot do without.
    static func required(_ name: String, _ kind: ValueKind, _ summary: String) -> Parameter {
        Parameter(name: name, shortName: nil, form: .operand(kind, isRequired: true), summary: summary)
    }

    var repeatable: Parameter {
        var parameter = self
        parameter.isRepeatable = true
        return parameter
    }

    var clearable: Parameter {
        var parameter = self
        parameter.isClearable = true
        return parameter
    }

    /// The kind of value that the parameter takes, or nil for a flag.
    var kind: ValueKind? {
        switch form {
        case .flag: nil
        case .option(_, let kind), .operand(let kind, _): kind
        }
    }

    var isOperand: Bool {
        if case .operand = form { true } else { false }
    }

    var isRequired: Bool {
        if case .operand(_, let isRequired) = form { isRequired } else { false }
    }

    /// How the help and the manual head its entry: `-h, --help`.
    var term: String { shortName.map { "\($0), \(synopsis)" } ?? synopsis }

    /// The summary, and the words to choose from.
    var meaning: String {
        let words = kind?.words ?? []
        return words.isEmpty ? summary : "\(summary): \(words.alternatives)"
    }

    var synopsis: String {
        switch form {
        case .flag: name
        case .option(let placeholder, _): "\(name) \(placeholder)"
        case .operand: isRepeatable ? name + "..." : name
        }
    }

    func isOption(named typed: String) -> Bool {
        !isOperand && (typed == name || typed == shortName)
    }
}

extension Parameter {
    /// The options that go with any command.
    static let global: [Parameter] = [.demo, .offline, .config, .help, .version]

    static let demo: Parameter = .flag("--demo", "Show the built-in sample, which is invented")
    static let offline: Parameter = .flag("--offline", "Use only what is stored, and open no connection")
    static let config: Parameter = .option("--config", "FILE", .file, "Read the settings from this file")
    static let help: Parameter = .flag("--help", short: "-h", "Show this help")
    static let version: Parameter = .flag("--version", short: "-V", "Show the version")
}
