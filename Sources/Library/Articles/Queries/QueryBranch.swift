import Search

/// A statement that yields articles in order of position, so that a window stops as soon as it is full.
struct QueryBranch {
    /// What every branch of a query is held to.
    struct Bounds {
        var positions: ClosedRange<Int64>
        /// The conditions on a row of `stories`, with the cheapest first.
        var conditions: [SQL]
        var shortlist: Shortlist?
    }

    /// A `FROM … WHERE …` clause that names `stories`, and the column by which its rows come in order.
    private struct Clause {
        let text: SQL
        let position: SQL

        /// FTS5 heeds only one limit on each side, so the range is given just once.
        func rows(from lowest: Int64, to highest: Int64) -> SQL {
            "\(text) AND \(position) BETWEEN \(lowest) AND \(highest)"
        }
    }

    /// Up to this many articles, reading every text is quicker than asking the index about a common word.
    private static let tinyList: Int = 200
    /// Up to this many, reading texts until a window is full is quicker, provided that most of them match.
    private static let shortList: Int = 1_000

    private let exact: Clause
    /// A clause that finds more rows than are wanted, but sooner, and how many of those may fail for nothing.
    private var candidates: (clause: Clause, patience: Int)?
    /// What the branch asks of the index.
    private let text: Condition
    private var lowest: Int64
    private var highest: Int64
    private let database: Connection

    var rows: SQL { exact.rows(from: lowest, to: highest) }

    init(_ condition: Condition, within bounds: Bounds, at time: QueryTime, in database: Connection) throws {
        self.database = database
        text = Condition(allOf: condition.demands.filter(\.isIndexed))
        (lowest, highest) = (bounds.positions.lowerBound, bounds.positions.upperBound)

        var restrictions: [Restriction] = []
        for demand in condition.demands where !demand.isIndexed {
            switch demand {
            case .term(.since(let date), isNegated: false): lowest = max(lowest, time.position(of: date))
            case .term(.since(let date), isNegated: true): highest = min(highest, time.position(of: date) - 1)
            default: restrictions.append(Restriction(demand, at: time))
            }
        }
        let shortlist = try Shortlist.shortest(
            of: restrictions.compactMap(\.members), or: bounds.shortlist, in: database)
        let isListed = SQL(all: restrictions.map(\.condition) + bounds.conditions)
        let listed = Self.clause(among: shortlist, where: isListed)
        guard text != .always else {
            exact = listed
            return
        }

        exact = Self.clause(matching: text, among: shortlist, where: isListed)
        if let size = shortlist?.size, size <= Self.shortList {
            candidates = (listed, size <= Self.tinyList ? size : 16)
        } else if text.rough != text {
            candidates = (Self.clause(matching: text.rough, among: shortlist, where: isListed), 16)
        }
    }

    private static func clause(among shortlist: Shortlist?, where isListed: SQL) -> Clause {
        let isMember: SQL = shortlist.map { "stories.position IN (\($0.members))" } ?? "TRUE"
        return Clause(text: "FROM stories WHERE \(isMember) AND \(isListed)", position: "stories.position")
    }

    private static func clause(matching text: Condition, among shortlist: Shortlist?, where isListed: SQL) -> Clause {
        // The plus keeps SQLite from repeating the search for each member.
        let isMember: SQL = shortlist.map { "+search.rowid IN (\($0.members))" } ?? "TRUE"
        let rows: SQL = """
            FROM search CROSS JOIN stories ON stories.position = search.rowid
            WHERE search MATCH \(text.indexQuery) AND \(isMember) AND \(isListed)
            """
        return Clause(text: rows, position: "search.rowid")
    }

    /// Reads the first positions of a range in an order.
    func positions(in range: ClosedRange<Int64>, order: ArticleFilter.Order, limit: Int) throws -> [Int64] {
        let direction: SQL = order == .newestFirst ? "DESC" : "ASC"
        let select = { (clause: Clause) -> SQL in
            let rows = clause.rows(from: max(lowest, range.lowerBound), to: min(highest, range.upperBound))
            return "SELECT \(clause.position) \(rows) ORDER BY 1 \(direction)"
        }
        // Reading the texts of more articles than fill a window would cost more than it saves.
        if let candidates, limit <= Self.tinyList,
            let found = try sift(select(candidates.clause), patience: candidates.patience, limit: limit)
        {
            return found
        }
        return try database.rows("\(select(exact)) LIMIT \(limit)") { $0.integer() }
    }

    /// FTS5 gathers every article with a long prefix before it yields the first, and has to walk past all that are not
    /// on a shortlist. Both are slow for a common word, but that is soon found by reading the candidates. This returns
    /// nil if the word proves rare, and so quick to ask for.
    private func sift(_ candidates: SQL, patience: Int, limit: Int) throws -> [Int64]? {
        var (found, misses): ([Int64], Int) = ([], 0)
        var isRare: Bool { misses > patience + found.count }
        try database.scan(candidates) { row in
            let position = row.integer()
            if let terms = try ArticleTerms(at: position, in: database), text.holds(where: terms.has) {
                found.append(position)
            } else {
                misses += 1
            }
            return found.count < limit && !isRare
        }
        return isRare ? nil : found
    }
}
