import Feeds

/// An expression in newsboat's filter language.
indirect enum NewsboatFilter {
    case comparison(attribute: String, operator: String, value: String)
    case and(NewsboatFilter, NewsboatFilter)
    case or(NewsboatFilter, NewsboatFilter)

    /// This keeps the parser, and that of a pattern within, from going too deep.
    private static let longest: Int = 1_000
    private static let refusal: Untranslatable = Untranslatable("its filter cannot be read")

    init(_ text: String) throws(Untranslatable) {
        guard text.utf8.count <= Self.longest else { throw Untranslatable("its filter is too long") }
        var rest = text[...]
        self = try Self.readExpression(from: &rest)
        guard rest.allSatisfy(\.isWhitespace) else { throw Self.refusal }
    }

    /// `and` and `or` bind alike, and from the right, so `a and b or c` is `a and (b or c)`.
    private static func readExpression(from rest: inout Substring) throws(Untranslatable) -> NewsboatFilter {
        let left = try readOperand(from: &rest)
        if skip("and", in: &rest) { return .and(left, try readExpression(from: &rest)) }
        if skip("or", in: &rest) { return .or(left, try readExpression(from: &rest)) }
        return left
    }

    private static func readOperand(from rest: inout Substring) throws(Untranslatable) -> NewsboatFilter {
        if skip("(", in: &rest) {
            let group = try readExpression(from: &rest)
            guard skip(")", in: &rest) else { throw refusal }
            return group
        }
        let attribute = read(from: &rest) { $0.isLetter || $0 == "_" }
        let sign = skip("between", in: &rest) ? "between" : read(from: &rest, while: "=!~<>#".contains)
        guard !attribute.isEmpty, !sign.isEmpty else { throw refusal }
        return .comparison(attribute: attribute, operator: sign, value: try readValue(from: &rest))
    }

    /// A string keeps its backslashes, which belong to a regular expression.
    private static func readValue(from rest: inout Substring) throws(Untranslatable) -> String {
        guard skip("\"", in: &rest) else {
            guard let number = read(from: &rest, while: "0123456789-:".contains).nonEmpty else { throw refusal }
            return number
        }
        var value = ""
        while let character = rest.popFirst() {
            guard character != "\"" else { return value }
            value.append(character)
            if character == "\\", let escaped = rest.popFirst() { value.append(escaped) }
        }
        throw refusal
    }

    private static func skip(_ word: String, in rest: inout Substring) -> Bool {
        rest = rest.drop(while: \.isWhitespace)
        guard rest.hasPrefix(word) else { return false }
        rest = rest.dropFirst(word.count)
        return true
    }

    private static func read(from rest: inout Substring, while isWanted: (Character) -> Bool) -> String {
        let run = rest.drop(while: \.isWhitespace).prefix(while: isWanted)
        rest = rest[run.endIndex...]
        return String(run)
    }
}
