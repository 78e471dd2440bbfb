import Feeds
import Search

/// What an option, an operand or a setting may hold.
enum ValueKind: Hashable, Sendable {
    case text
    /// Text that goes in a request's header.
    case line
    /// An API key, which is never shown.
    case apiKey
    case file
    case count
    case country
    case language
    case toggle
    /// A number of minutes, or `off`. The least is what the service behind it will bear.
    case minutes(least: Int)
    case days
    /// A day, or so long ago, as `since:` takes it.
    case date
    /// One of the terminal's colours, whose standard spelling is its name or else its number.
    case colour
    case oneOf([String])
    /// Words between spaces or commas, in an order that matters. Its standard spelling has each once, between spaces.
    case someOf([String])

    private static let wordsForOn: [String] = ["on", "yes", "true", "1", "y", "enabled"]
    private static let wordsForOff: [String] = ["off", "no", "false", "0", "n", "disabled", "none", "never"]

    /// The standard spelling of what was typed, or nil if that is not of this kind.
    func accept(_ typed: String) -> String? {
        let word = typed.trimmed.lowercased()
        guard !word.isEmpty else { return nil }
        switch self {
        case .text, .apiKey:
            return typed.trimmed
        case .line:
            return typed.trimmed.hasControlCharacters ? nil : typed.trimmed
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
        case .minutes(let least):
            if Self.wordsForOff.contains(word) { return "off" }
            return Self.amount(word, units: ["m": 1, "h": 60, "d": 1_440], within: least...10_080)
        case .days:
            return Self.amount(word, units: ["d": 1, "w": 7, "y": 365], within: 1...36_500)
        case .date:
            return QueryDate(word) == nil ? nil : word
        case .colour:
            return ColourNames.index(of: word).map { ColourNames.names.dropFirst(Int($0)).first ?? String($0) }
        case .oneOf(let words):
            if let chosen = words.first(where: { $0.bareName == word.bareName }) { return chosen }
            // Where on or off is among the choices, it has all its spellings. Without "on", to say yes is "auto".
            guard words.contains("off"), let toggle = ValueKind.toggle.accept(word) else { return nil }
            return [toggle, "auto"].first(where: words.contains)
        case .someOf(let words):
            let items = Self.items(in: word)
            guard !items.isEmpty, items.allSatisfy(words.contains) else { return nil }
            return items.distinct(by: \.self).joined(separator: " ")
        }
    }

    /// The words to choose from, if there is a fixed set.
    var words: [String] {
        switch self {
        case .oneOf(let words), .someOf(let words): words
        case .toggle: ["on", "off"]
        case .colour: ColourNames.names
        case .text, .line, .apiKey, .file, .count, .country, .language, .minutes, .days, .date: []
        }
    }

    /// Says what `subject` takes and what may have been meant. It never repeats `typed`, which could be an API key.
    func complaint(about typed: String, for subject: String) -> String {
        let rule = "\(subject) takes \(expectation)."
        guard let meant = Suggestion.nearest(to: mistakenPart(of: typed), among: words) else { return rule }
        return "\(rule) Did you mean \(meant)?"
    }

    private func mistakenPart(of typed: String) -> String {
        guard case .someOf(let words) = self else { return typed }
        return Self.items(in: typed.lowercased()).first { !words.contains($0) } ?? ""
    }

    private var expectation: String {
        switch self {
        case .text, .apiKey: "some text"
        case .line: "one line of text, with no tab"
        case .colour: "a name such as cyan or bright-green, a number from 0 to 255, or #rrggbb"
        case .file: "a file's path"
        case .count: "a whole number from 1 up"
        case .country: "a two-letter country code, such as us or gb"
        case .language: "a two-letter language code, such as en or de"
        case .minutes(let least): "a number of minutes from \(least) up to a week, such as 45 or 2h, or off"
        case .days: "a number of days, such as 90"
        case .date: "an age such as 12h, 1d or 2w, or a day such as 2026-12-01"
        case .toggle, .oneOf: words.alternatives
        case .someOf: "any of \(words.alternatives), between spaces or commas"
        }
    }

    private static func items(in list: String) -> [String] {
        list.split { $0.isWhitespace || $0 == "," }.map(String.init)
    }

    /// Reads `90`, `90m` or `2 hours`, in the smallest of the units, which are known by their first letters.
    private static func amount(_ word: String, units: [Character: Int], within range: ClosedRange<Int>) -> String? {
        let digits = word.prefix(while: \.isNumber)
        let unit = word.dropFirst(digits.count).trimmed
        guard let number = UInt16(digits), unit.allSatisfy(\.isLetter), !unit.hasPrefix("mo"),
            let size = unit.first.map({ units[$0] }) ?? 1
        else { return nil }
        return range.contains(Int(number) * size) ? String(Int(number) * size) : nil
    }

    private static func code(_ word: String) -> String? {
        word.count == 2 && word.allSatisfy { $0.isASCII && $0.isLetter } ? word : nil
    }
}
