import FoundationEssentials

/// A command that a rule wants run, for an article that has just been stored.
package struct RuleCommand: Sendable {
    package let rule: String
    package let command: String
    package let row: ArticleRow
}

/// Has the rules act on articles in the transaction that first stores them. Only one process can be the one to store
/// an article, so each rule acts on it once.
struct RuleEnforcer {
    let database: Connection
    let now: Date

    /// Each rule sees the marks that those before it have made, and runs nothing for what they hide. The index must be
    /// up to date.
    func apply(to receipts: [FeedWriter.Receipt]) throws -> [RuleCommand] {
        guard let last = database.rules.lastIndex(where: { $0.actions.contains(where: \.actsOnArrival) }) else {
            return []
        }
        let arrived = try positions(of: receipts)
        var announced = Set(try positions(of: receipts.filter { !$0.isFirstFetch }))
        guard !arrived.isEmpty else { return [] }

        var commands: [RuleCommand] = []
        for rule in database.rules[...last] where rule.actions != [.highlight] {
            let found = try ArticleQuery(rule.query.condition, among: arrived, in: database).allPositions()
            for mark in rule.actions.compactMap(\.mark) {
                try BulkMarker(database: database, now: now).apply(mark, at: found)
            }
            for case .run(let command) in rule.actions {
                let rows = try found.filter(announced.contains).compactMap(ArticleTable(database: database).articleRow)
                commands += rows.map { RuleCommand(rule: rule.name, command: command, row: $0) }
            }
            if rule.actions.contains(.hide) { announced.subtract(found) }
        }
        return commands
    }

    private func positions(of receipts: [FeedWriter.Receipt]) throws -> [Int64] {
        try receipts.flatMap(\.newIDs).compactMap {
            try database.integer("SELECT position FROM stories WHERE id = \($0)")
        }
    }
}

extension Rule.Action {
    fileprivate var actsOnArrival: Bool { self != .hide && self != .highlight }

    fileprivate var mark: BulkMark? {
        switch self {
        case .read: .read(true)
        case .save: .saved(true)
        case .tag(let name): .tagged(true, TagName(stored: name))
        case .hide, .highlight, .run: nil
        }
    }
}
