/// What an option, an operand or a setting may hold.
enum ValueKind: Hashable, Sendable {
    case text
    case file
    case count
    case country
    case language
    case toggle
    case oneOf([String])

    private static let wordsForOn: [String] = ["on", "yes", "true", "1", "y", "enabled"]
    private static let wordsForOff: [String] = ["off", "no", "false", "0", "n", "disabled", "none", "never"]

    /// The standard spelling of what was typed, or nil if that is not of this kind.
    func accept(_ typed: String) -> String? {
        let word = typed.trimmed.lowercased()
        guard !word.isEmpty else { return nil }
        switch self {
        case .text:
            return typed.trimmed
        case .file:
            return typed
        case .count:
            return Int(word).flatMap { $0 > 0 ? String($0) : nil }
        case .country:
            // The United Kingdom's code is not the one that most people would guess.
            return word == "uk" ? "gb" : Self.code(word)
        case .language:
            return Self.code(String(word.prefix { $0 != "-" && $0 != "_" }))
        case .toggle:
            if Self.wordsForOn.contains(word) { return "on" }
            return Self.wordsForOff.contains(word) ? "off" : nil
        case .oneOf(let words):
            if let chosen = words.first(where: { $0.bareName == word.bareName }) { return chosen }
            // Where on or off is among the choices, it has all its spellings. Without "on", to say yes is "auto".
            guard words.contains("off"), let toggle = ValueKind.toggle.accept(word) else { return nil }
            return [toggle, "auto"].first(where: words.contains)
        }
    }

    /// The words to choose from, if there is a fixed set.
    var words: [String] {
        switch self {
        case .oneOf(let words): words
        case .toggle: ["on", "off"]
        case .text, .file, .count, .country, .language: []
        }
    }

    /// Says what `subject` takes and what may have been meant. It never repeats `typed`, which could be a key.
    func complaint(about typed: String, for subject: String) -> String {
        let rule = "\(subject) takes \(expectation)."
        guard let meant = Suggestion.nearest(to: typed, among: words) else { return rule }
        return "\(rule) Did you mean \(meant)?"
    }

    private var expectation: String {
        switch self {
        case .text: "some text"
        case .file: "a file's path"
        case .count: "a whole number from 1 up"
        case .country: "a two-letter country code, such as us or gb"
        case .language: "a two-letter language code, such as en or de"
        case .toggle, .oneOf: words.alternatives
        }
    }

    private static func code(_ word: String) -> String? {
        word.count == 2 && word.allSatisfy { $0.isASCII && $0.isLetter } ? word : nil
    }
}
