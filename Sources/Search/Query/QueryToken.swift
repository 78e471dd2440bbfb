/// One piece of a typed query. Its places count characters.
package struct QueryToken: Sendable {
    package enum Kind: Equatable, Sendable {
        case open, close, or
        /// A word or a phrase.
        case text
        case form(QueryField)
        /// A field with a value that it does not take, which makes text of both.
        case badValue(QueryField)
    }

    package var kind: Kind
    /// Where the token is, from its minus sign to its closing quotation mark.
    package var range: Range<Int>
    /// Where it begins after any minus sign.
    package var start: Int
    /// The token as it was typed, from `start` on.
    package var spelling: String
    /// What follows the field's name, without quotation marks.
    package var value: String = ""
    /// Whether a quotation mark ends it.
    package var isClosed: Bool = false
    /// What a term asks, without its minus sign.
    var condition: Condition?

    package var isNegated: Bool { start > range.lowerBound }

    /// Whether the token is a field whose value is not typed to its end.
    package var isUnfinished: Bool {
        guard case .badValue(let field) = kind else { return false }
        return !isClosed && field.isBegun(by: value)
    }
}
