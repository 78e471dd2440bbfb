/// Cuts a typed query into tokens. Whatever has no words and no meaning, such as a stray `)`, is passed over.
package struct QueryScanner {
    /// Parentheses deeper than this are overlooked, which keeps a query within what SQLite can parse.
    static let depthLimit: Int = 8

    package private(set) var tokens: [QueryToken] = []
    /// Whether terms or parentheses were overlooked.
    private(set) var isCut: Bool = false

    private var rest: ArraySlice<Character>
    private let characters: [Character]
    private var depth: Int = 0

    package init(_ text: String) {
        characters = Array(text)
        rest = characters[...].drop(while: \.isWhitespace)
        while !rest.isEmpty {
            if let token = readToken() { tokens.append(token) }
            rest = rest.drop(while: \.isWhitespace)
        }
        findOperators()

        let terms = tokens.indices.filter { tokens[$0].condition != nil }
        if let excess = terms.dropFirst(SearchText.termLimit).first {
            tokens.removeSubrange(excess...)
            isCut = true
        }
    }

    private mutating func readToken() -> QueryToken? {
        let sign = read { $0 == "-" }
        if rest.first == "(" {
            rest.removeFirst()
            depth += 1
            isCut = isCut || depth > Self.depthLimit
            return depth > Self.depthLimit ? nil : makeToken(.open, after: sign)
        }
        if rest.first == ")", depth > 0 {
            rest.removeFirst()
            depth -= 1
            return depth >= Self.depthLimit ? nil : makeToken(.close, after: sign)
        }
        return readTerm(after: sign)
    }

    private mutating func readTerm(after sign: ArraySlice<Character>) -> QueryToken? {
        let field = readField()
        let (value, isClosed) = readValue()
        var token = makeToken(.text, after: sign)
        (token.value, token.isClosed) = (value, isClosed)

        if let field, let condition = field.condition(for: value, isPrefix: !isClosed) {
            (token.kind, token.condition) = (.form(field), condition)
            return token
        }
        // A negated word is a whole word, so that `-art` does not exclude "article".
        guard let words = SearchTerm(token.spelling, isPrefix: !isClosed && !token.isNegated) else { return nil }
        (token.kind, token.condition) = (field.map { .badValue($0) } ?? .text, .term(.words(words)))
        return token
    }

    private mutating func readField() -> QueryField? {
        let name = rest.prefix(while: \.isLetter)
        guard rest[name.endIndex...].first == ":", let field = QueryField(rawValue: String(name).lowercased()) else {
            return nil
        }
        rest = rest.dropFirst(name.count + 1)
        return field
    }

    private mutating func readValue() -> (value: String, isClosed: Bool) {
        guard rest.first?.isQuotationMark == true else {
            let isInGroup = depth > 0
            return (String(read { !$0.isWhitespace && !$0.isQuotationMark && !(isInGroup && $0 == ")") }), false)
        }
        rest.removeFirst()
        return (String(read { !$0.isQuotationMark }), rest.popFirst() != nil)
    }

    private mutating func read(while isWanted: (Character) -> Bool) -> ArraySlice<Character> {
        let run = rest.prefix(while: isWanted)
        rest = rest[run.endIndex...]
        return run
    }

    private func makeToken(_ kind: QueryToken.Kind, after sign: ArraySlice<Character>) -> QueryToken {
        QueryToken(
            kind: kind, range: sign.startIndex..<rest.startIndex, start: sign.endIndex,
            spelling: String(characters[sign.endIndex..<rest.startIndex]))
    }

    /// `OR` is an operator only between two operands, and anywhere else a word.
    private mutating func findOperators() {
        for index in tokens.indices.dropFirst().dropLast() where tokens[index].isOr {
            let (before, after) = (tokens[index - 1], tokens[index + 1])
            guard before.kind != .open, before.kind != .or, after.kind != .close else { continue }
            (tokens[index].kind, tokens[index].condition) = (.or, nil)
        }
    }
}

extension QueryToken {
    var isOr: Bool { spelling == "OR" && !isNegated }
}
