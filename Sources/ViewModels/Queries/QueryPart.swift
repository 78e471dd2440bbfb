import Search

/// A stretch of a typed query that was read as more than plain words.
package struct QueryPart: Equatable {
    package enum Role {
        /// `OR`, a parenthesis or a minus sign.
        case sign
        case field
        /// A field's value, or a phrase.
        case value
        /// What looks like a field but is read as text.
        case mistake
    }

    package var role: Role
    /// The places of its characters.
    package var range: Range<Int>

    static func parts(of text: String) -> [QueryPart] {
        let tokens = QueryScanner(text).tokens
        return tokens.flatMap { parts(of: $0, isLast: $0.range == tokens.last?.range) }.filter { !$0.range.isEmpty }
    }

    private static func parts(of token: QueryToken, isLast: Bool) -> [QueryPart] {
        let sign = QueryPart(role: .sign, range: token.range.lowerBound..<token.start)
        let whole = token.start..<token.range.upperBound
        let name = { (field: QueryField) in QueryPart(role: .field, range: whole.prefix(field.label.count)) }
        return switch token.kind {
        case .open, .close, .or:
            [QueryPart(role: .sign, range: token.range)]
        case .text:
            token.value == token.spelling ? [sign] : [sign, QueryPart(role: .value, range: whole)]
        case .form(let field):
            [sign, name(field), QueryPart(role: .value, range: whole.dropFirst(field.label.count))]
        case .badValue(let field):
            [sign, isLast && token.isUnfinished ? name(field) : QueryPart(role: .mistake, range: whole)]
        }
    }
}
