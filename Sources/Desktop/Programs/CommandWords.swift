/// Splits commands into words, with a shell's quotes and backslashes and none of its expansions.
struct CommandWords {
    private static let closingQuotes: [Character: Character] = ["\"": "\"", "'": "'", "“": "”", "‘": "’"]

    /// The words of each command. No command is empty.
    private(set) var commands: [[String]] = []
    private var words: [String] = []
    private var word: String?

    /// Fails if a quote is left open. An unquoted `separator` starts another command.
    init?(_ text: String, separator: Character? = nil) {
        var rest = text[...]
        var closingQuote: Character?
        while let character = rest.popFirst() {
            if character == closingQuote {
                closingQuote = nil
            } else if character == "\\", let next = rest.first, Self.escapes(next, before: closingQuote) {
                append(rest.removeFirst())
            } else if closingQuote != nil {
                append(character)
            } else if let quote = Self.closingQuotes[character] {
                closingQuote = quote
                word = word ?? ""
            } else if character == separator {
                endCommand()
            } else if character.isWhitespace {
                endWord()
            } else {
                append(character)
            }
        }
        guard closingQuote == nil else { return nil }
        endCommand()
    }

    private static func escapes(_ character: Character, before closingQuote: Character?) -> Bool {
        closingQuote == nil || (closingQuote == "\"" && (character == "\"" || character == "\\"))
    }

    private mutating func append(_ character: Character) {
        word = (word ?? "") + String(character)
    }

    private mutating func endWord() {
        if let word { words.append(word) }
        word = nil
    }

    private mutating func endCommand() {
        endWord()
        if !words.isEmpty { commands.append(words) }
        words = []
    }
}
