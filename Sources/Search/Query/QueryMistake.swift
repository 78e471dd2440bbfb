/// A part of a query that was probably not read as it was meant. A search goes ahead, but a change should not.
package enum QueryMistake: Hashable, Sendable {
    /// The field does not take the value, so both were read as text.
    case badValue(QueryField, String)
    /// Terms or parentheses beyond the limits were overlooked.
    case tooLong

    package var message: String {
        switch self {
        case .badValue(let field, ""):
            "\(field.label) takes \(field.expectation)."
        case .badValue(let field, let value):
            "\(field.label) takes \(field.expectation), not “\(value)”."
        case .tooLong:
            "A query can have \(SearchText.termLimit) terms, and parentheses \(QueryScanner.depthLimit) deep."
        }
    }
}
