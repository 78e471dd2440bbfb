import Feeds

/// One line of the settings file, read as people type it.
enum SettingsLine: Equatable {
    /// A blank line or a comment.
    case nothing
    case section(String)
    case assignment(name: String, value: String)
    case unclosedQuote
    case unreadable(firstWord: String)

    /// The names whose values keep their quotation marks, each with the marks that count as such in it.
    private static let quotingNames: [String: String] = ["run": "\"'“‘", "when": "\"“"]

    static let closingQuotes: [Character: Character] = ["\"": "\"", "'": "'", "“": "”", "‘": "’"]

    init(_ text: some StringProtocol) {
        let line = String(text).trimmed
        let code = Self.withoutComment(line).trimmed
        if code.isEmpty || Self.isComment(line) {
            self = .nothing
        } else if code.hasPrefix("["), code.hasSuffix("]"), !code.contains("=") {
            self = .section(code.dropFirst().dropLast().trimmed)
        } else if let separator = line.firstIndex(where: { $0 == "=" || $0 == ":" }) {
            // `export NEWSAPI_KEY=…` may be pasted from a shell's start-up file.
            let name = line[..<separator].dropFirst(line.hasPrefix("export ") ? "export ".count : 0)
            let rest = String(line[separator...].dropFirst())
            let value =
                if let quotes = Self.quotingNames[name.bareName] {
                    Self.value(in: rest, keeping: quotes, escapes: name.bareName == "run")
                } else {
                    Self.value(in: rest)
                }
            self = value.map { .assignment(name: Self.value(in: String(name)) ?? "", value: $0) } ?? .unclosedQuote
        } else {
            self = .unreadable(firstWord: String(line.prefix { !$0.isWhitespace }))
        }
    }

    /// The value without its quotes and comment, or nil if a quote is left open.
    private static func value(in text: String) -> String? {
        let typed = text.trimmed
        if ColourNames.isHexadecimal(typed.prefix { !$0.isWhitespace }) { return withoutComment(typed).trimmed }
        guard let closingQuote = typed.first.flatMap({ closingQuotes[$0] }) else { return withoutComment(text).trimmed }
        guard let end = typed.dropFirst().firstIndex(of: closingQuote) else { return nil }

        let rest = String(typed[end...].dropFirst())
        if rest.isEmpty || isComment(rest.trimmed) { return typed[..<end].dropFirst().trimmed }
        // In `"/opt/My Browser/run" --new-tab` the quotes are part of the value.
        return (String(typed[...end]) + withoutComment(rest)).trimmed
    }

    /// The value as it was typed, up to a comment that is outside quotes, or nil if a quote is left open.
    private static func value(in text: String, keeping quotes: String, escapes: Bool) -> String? {
        var rest = text[...]
        var closingQuote: Character?
        while let character = rest.popFirst() {
            if character == closingQuote {
                closingQuote = nil
            } else if escapes, character == "\\", closingQuote == nil || closingQuote == "\"" {
                rest = rest.dropFirst()
            } else if closingQuote == nil, quotes.contains(character) {
                closingQuote = closingQuotes[character]
            } else if closingQuote == nil, character.isWhitespace, rest.first == "#" || rest.first == ";" {
                break
            }
        }
        return closingQuote == nil ? text[..<rest.startIndex].trimmed : nil
    }

    private static func isComment(_ text: String) -> Bool {
        text.hasPrefix("#") || text.hasPrefix(";") || text.hasPrefix("//")
    }

    /// A comment within a line starts after a space, so that a value can hold `#` and `;`.
    private static func withoutComment(_ text: String) -> String {
        let start = zip(text.indices, text.dropFirst()).first { index, next in
            text[index].isWhitespace && (next == "#" || next == ";")
        }
        return String(text[..<(start?.0 ?? text.endIndex)])
    }
}
