/// Copies every row of a damaged table that can still be reached.
///
/// A scan stops at a bad page, so the table is read from both ends. That leaves a gap, in which any key that can be read
/// parts two stretches that are read in the same way.
struct TableSalvager {
    /// The keys from one to another. Nil stands for an end of the table.
    private struct Stretch {
        var low: SQL.Value?
        var high: SQL.Value?
    }

    private let table: UserTable
    private let copier: TableCopier

    private var key: SQL { copier.key }

    init(_ table: UserTable, from source: Connection, to target: Connection) throws {
        self.table = table
        copier = try TableCopier(table, from: source, to: target)
    }

    /// Returns whether the table was read whole.
    func salvage() throws -> Bool {
        var (rowCount, isWhole) = (0, true)
        var stretches = [Stretch()]
        var tried: Set<SQL.Value> = []
        while let stretch = stretches.popLast() {
            guard let gap = try copy(stretch, counting: &rowCount) else { continue }
            isWhole = false
            // Damage can put keys out of order, and then the same one would be found for ever.
            guard let middle = try readableKey(in: gap), tried.insert(middle).inserted else { continue }
            stretches += [Stretch(low: gap.low, high: middle), Stretch(low: middle, high: gap.high)]
        }

        // Some damage raises no error. It garbles a row, or hides one that an index still counts.
        if let json = table.jsonColumn {
            try copier.target.run("DELETE FROM \(copier.name) WHERE NOT json_valid(\(SQL(name: json)))")
        }
        let count: SQL = "SELECT count(*) FROM \(copier.name)"
        let indexed = try SQLiteError.unlessUnreadable { try copier.source.integer(count) } ?? 0
        let copied = try copier.target.integer(count) ?? 0
        return isWhole && copied >= rowCount && copied >= indexed
    }

    /// Copies a stretch from both ends, and returns the part between that could not be read.
    private func copy(_ stretch: Stretch, counting rowCount: inout Int) throws -> Stretch? {
        let bounds: [SQL?] = [stretch.low.map { "\(key) >= \($0)" }, stretch.high.map { "\(key) <= \($0)" }]

        func reachesEnd(by order: SQL, advancing last: inout SQL.Value?) throws -> Bool {
            let reachedEnd = try SQLiteError.unlessUnreadable {
                try copier.copy(where: SQL(all: bounds.compactMap(\.self)), by: order) { row in
                    last = row.value()
                    rowCount += 1
                }
                return true
            }
            return reachedEnd ?? false
        }

        var gap = stretch
        if try reachesEnd(by: key, advancing: &gap.low) { return nil }
        if try reachesEnd(by: "\(key) DESC", advancing: &gap.high) { return nil }
        return gap
    }

    private func readableKey(in gap: Stretch) throws -> SQL.Value? {
        let isBelowHigh: SQL = gap.high.map { "\(key) < \($0)" } ?? "TRUE"
        for guess in Self.guesses(near: gap.low) + Self.guesses(near: gap.high) {
            let query: SQL = """
                SELECT \(key) FROM \(copier.name) NOT INDEXED
                WHERE \(key) > max(\(guess), \(gap.low ?? guess)) AND \(isBelowHigh) ORDER BY \(key) LIMIT 1
                """
            let found = try SQLiteError.unlessUnreadable { try copier.source.first(query) { $0.value() } }
            if let found { return found }
        }
        return nil
    }

    /// Keys at ever greater distances from one that is known.
    private static func guesses(near key: SQL.Value?) -> [SQL.Value] {
        switch key {
        case .integer(let number):
            let distances: [Int64] = [0] + (0..<63).map { 1 << $0 }
            return distances.flatMap { [.integer(number &+ $0), .integer(number &- $0)] }
        case .text(let text):
            let endings = "0123456789abcdefghijklmnopqrstuvwxyz".flatMap { ["\($0)", "\($0)3", "\($0)m"] }
            return (0...min(text.count, 60)).flatMap { length in endings.map { .text(text.prefix(length) + $0) } }
        default:
            return guesses(near: .integer(0)) + guesses(near: .text(""))
        }
    }
}
