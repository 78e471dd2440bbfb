import Search

extension Condition {
    /// Each branch costs a statement or more, so beyond this many an `OR` is left for SQLite to test row by row.
    private static let branchLimit: Int = 8

    /// Conditions of which one has to hold, in each of which the index and the tables have separate demands to answer.
    ///
    /// The index yields its articles in order and stops when told to, but only while it is the one that leads. So
    /// `the OR tag:later` is quick as two statements, and slow as one.
    var branches: [Condition] {
        guard !isIndexed else { return [self] }
        switch self {
        case .term:
            return [self]
        case .any(let parts):
            let simple = parts.filter { !$0.isIndexed && $0.terms.count == 1 }
            let others = parts.filter { !simple.contains($0) }.mergingIndexed(by: Condition.init(anyOf:))
            let branches = others.flatMap(\.branches) + (simple.isEmpty ? [] : [Condition(anyOf: simple)])
            return branches.count > Self.branchLimit ? [self] : branches
        case .all(let parts):
            return parts.reduce([.always]) { branches, part in
                let split = part.branches
                let endings = branches.count * split.count > Self.branchLimit ? [part] : split
                return branches.flatMap { branch in endings.map { Condition(allOf: [branch, $0]) } }
            }
        }
    }
}

extension [Condition] {
    /// The conditions, with all that the index can answer made into one.
    func mergingIndexed(by merge: ([Condition]) -> Condition) -> [Condition] {
        let indexed = filter(\.isIndexed)
        return filter { !$0.isIndexed } + (indexed.isEmpty ? [] : [merge(indexed)])
    }
}
