/// What a query asks of an article. Only terms are negated, and a group never holds a group of its own kind.
package enum Condition: Hashable, Sendable {
    case term(QueryTerm, isNegated: Bool = false)
    case all([Condition])
    case any([Condition])

    package static let always: Condition = .all([])

    package var negated: Condition {
        switch self {
        case .term(let term, let isNegated): .term(term, isNegated: !isNegated)
        case .all(let parts): .any(parts.map(\.negated))
        case .any(let parts): .all(parts.map(\.negated))
        }
    }

    /// The conditions that all have to hold.
    package var demands: [Condition] {
        if case .all(let parts) = self { parts } else { [self] }
    }

    /// The conditions of which one has to hold.
    package var alternatives: [Condition] {
        if case .any(let parts) = self { parts } else { [self] }
    }

    /// Every term, in the order in which they were typed.
    package var terms: [(term: QueryTerm, isNegated: Bool)] {
        switch self {
        case .term(let term, let isNegated): [(term, isNegated)]
        case .all(let parts), .any(let parts): parts.flatMap(\.terms)
        }
    }

    package init(allOf conditions: [Condition]) {
        let parts = conditions.flatMap(\.demands)
        self = parts.count == 1 ? parts[0] : .all(parts)
    }

    package init(anyOf conditions: [Condition]) {
        let parts = conditions.flatMap(\.alternatives)
        if parts.contains(.always) {
            self = .always
        } else {
            self = parts.count == 1 ? parts[0] : .any(parts)
        }
    }

    /// Whether the condition holds for an article, given which terms that has.
    package func holds(where has: (QueryTerm) -> Bool) -> Bool {
        switch self {
        case .term(let term, let isNegated): has(term) != isNegated
        case .all(let parts): parts.allSatisfy { $0.holds(where: has) }
        case .any(let parts): parts.contains { $0.holds(where: has) }
        }
    }

    /// The condition with another in place of each term, which is negated where the term was.
    package func replacingTerms(with replacement: (QueryTerm) throws -> Condition) rethrows -> Condition {
        switch self {
        case .term(let term, let isNegated): isNegated ? try replacement(term).negated : try replacement(term)
        case .all(let parts): Condition(allOf: try parts.map { try $0.replacingTerms(with: replacement) })
        case .any(let parts): Condition(anyOf: try parts.map { try $0.replacingTerms(with: replacement) })
        }
    }

    /// What is left to ask of an article that is known to have some terms.
    func granting(_ isGranted: (QueryTerm) -> Bool) -> Condition {
        switch self {
        case .term(let term, let isNegated): !isNegated && isGranted(term) ? .always : self
        case .all(let parts): Condition(allOf: parts.map { $0.granting(isGranted) })
        case .any(let parts): Condition(anyOf: parts.map { $0.granting(isGranted) })
        }
    }
}
