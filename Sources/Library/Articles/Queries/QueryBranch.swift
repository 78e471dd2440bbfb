import Search

/// Finds the articles that meet all of some demands, by the quickest way.
struct QueryBranch {
    /// What every branch of a query is held to.
    struct Bounds {
        var positions: ClosedRange<Int64>
        /// The restrictions, with the cheapest first.
        var restrictions: [Restriction]
        var shortlist: Shortlist?
    }

    /// Beyond this many alternatives, sifting for each costs more than it can save.
    private static let alternativeLimit: Int = 3

    private let scan: ArticleScan
    private let restrictions: [Restriction]
    /// This is nil if the dates leave no time.
    private let range: ClosedRange<Int64>?

    private var database: Connection { scan.database }

    init(_ condition: Condition, within bounds: Bounds, at time: QueryTime, in database: Connection) throws {
        var (lowest, highest) = (bounds.positions.lowerBound, bounds.positions.upperBound)
        var own: [Restriction] = []
        for demand in condition.demands where !demand.isIndexed {
            switch demand {
            case .term(.since(let date), isNegated: false): lowest = max(lowest, time.position(of: date))
            case .term(.since(let date), isNegated: true): highest = min(highest, time.position(of: date) - 1)
            default: own.append(Restriction(demand, at: time))
            }
        }
        range = lowest <= highest ? lowest...highest : nil
        restrictions = own + bounds.restrictions

        let shortlist = try Shortlist.shortest(
            of: own.memberLists(beside: bounds.restrictions, in: database), or: bounds.shortlist, in: database)
        let text = Condition(allOf: condition.demands.filter(\.isIndexed))
        scan = ArticleScan(
            text: text == .always ? nil : text, isListed: SQL(all: restrictions.map(\.condition)), shortlist: shortlist,
            database: database)
    }

    /// The `FROM … WHERE …` clause that selects the articles in a range.
    func rows(in asked: ClosedRange<Int64>) -> SQL {
        guard let range, range.overlaps(asked) else { return "FROM stories WHERE FALSE" }
        return scan.rows(in: asked.clamped(to: range))
    }

    /// Reads which of some articles meet the demands.
    func positions(among candidates: [Int64]) throws -> [Int64] {
        let sorted = candidates.filter { range?.contains($0) == true }.sorted()
        guard let first = sorted.first, let last = sorted.last else { return [] }
        var scan = scan
        scan.shortlist = Shortlist(positions: sorted)
        return try database.rows("SELECT stories.position \(scan.rows(in: first...last))") { $0.integer() }
    }

    /// Reads the first positions of a range in an order.
    func positions(in asked: ClosedRange<Int64>, order: ArticleFilter.Order, limit: Int) throws -> [Int64] {
        guard let range, range.overlaps(asked) else { return [] }
        let scans = try scan.text.map(textScans) ?? unreadScans()
        return try order.first(limit, in: asked.clamped(to: range), from: scans) { scan, range in
            let read: Sieve.Read = { try $0.positions(in: range, order: order, limit: $1) }
            let sifted = try scan.text.flatMap { try Sieve(text: $0, scan: scan, read: read).positions(limit: limit) }
            return try sifted ?? read(scan, limit)
        }
    }

    /// A common prefix is quickest to sift for and a rare one to look up, so in an `OR` each goes its own way.
    private func textScans(for text: Condition) -> [ArticleScan] {
        guard text.hasLongPrefix, text.alternatives.count <= Self.alternativeLimit else { return [scan] }
        return text.alternatives.map { alternative in
            var scan = scan
            scan.text = alternative
            return scan
        }
    }

    /// Unread articles lie close together, so a pass from the wrong end would visit nearly all the others first. Those
    /// that were never read have an index that is in order, and those that are only held are read apart.
    private func unreadScans() throws -> [ArticleScan] {
        guard scan.shortlist == nil, let since = restrictions.compactMap(\.unreadSince).max() else { return [scan] }
        var (unread, held) = (scan, scan)
        unread.isListed = "stories.read_at IS NULL AND \(scan.isListed)"
        held.isListed = "+stories.read_at IS NOT NULL AND \(scan.isListed)"
        held.shortlist = try Shortlist.shortest(of: [Restriction.positions(readSince: since)], in: database)
        return [unread, held]
    }
}
