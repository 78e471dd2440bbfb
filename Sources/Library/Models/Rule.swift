import Search

/// What the settings say to do with the articles that a query finds.
package struct Rule: Hashable, Sendable {
    package enum Action: Hashable, Sendable {
        // These hold for as long as the rule stands.
        case hide, highlight

        // These act once, as an article arrives.
        case read, save
        case tag(String)
        /// Runs the user command of this name.
        case run(String)
    }

    package var name: String
    package var query: Query
    package var actions: [Action]

    package init(name: String, query: Query, actions: [Action]) {
        self.name = name
        self.query = query
        self.actions = actions
    }
}

extension [Rule] {
    /// The condition that any rule with this action finds an article, or nil if none has the action.
    func condition(for action: Rule.Action) -> Condition? {
        let conditions = filter { $0.actions.contains(action) }.map(\.query.condition)
        return conditions.isEmpty ? nil : Condition(anyOf: conditions)
    }
}
