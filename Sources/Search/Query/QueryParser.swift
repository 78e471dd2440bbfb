/// Joins a query's tokens into its condition. Terms side by side bind more tightly than `OR`.
struct QueryParser {
    private var rest: ArraySlice<QueryToken>

    static func condition(of tokens: [QueryToken]) -> Condition {
        var parser = QueryParser(rest: tokens[...])
        return parser.readGroup() ?? .always
    }

    /// Reads up to a closing parenthesis or the end. A group with no terms is nil, and has no effect.
    private mutating func readGroup() -> Condition? {
        var alternatives: [[Condition]] = []
        var demands: [Condition] = []
        while let token = rest.popFirst(), token.kind != .close {
            if token.kind == .or {
                alternatives.append(demands)
                demands = []
            } else if let operand = token.kind == .open ? readGroup() : token.condition {
                demands.append(token.isNegated ? operand.negated : operand)
            }
        }
        let filled = (alternatives + [demands]).filter { !$0.isEmpty }
        return filled.isEmpty ? nil : Condition(anyOf: filled.map(Condition.init(allOf:)))
    }
}
