import FoundationEssentials
import Search

extension ArticleFilter.Scope {
    /// A watch lists no more than this many articles besides those that were fetched for it.
    private static let watchLimit: Int = 2_000

    /// What it takes for an article to be in the scope, or nil for the scope of everything.
    func restriction(askedAt: Date?, in database: Connection) throws -> Restriction? {
        switch self {
        case .everything:
            return nil
        case .saved:
            return Restriction(idIn: "saved")
        case .tag(let name):
            return Restriction(idIn: "tags", where: "tag = \(name)")
        case .following, .folder, .feeds:
            return Restriction(listedByFeedsWhere: try feedCondition())
        case .watch(let feedID, let query):
            let positions = try Self.positions(watching: query, fetchedInto: feedID, askedAt: askedAt, in: database)
            return Restriction(among: positions)
        }
    }

    private static func positions(
        watching query: Query, fetchedInto feedID: FeedID, askedAt: Date?, in database: Connection
    ) throws -> [Int64] {
        let find = { (scope: Self, condition: Condition, limit: Int) throws -> [Int64] in
            var filter = ArticleFilter(scope, askedAt: askedAt)
            filter.includesMuted = true
            return try ArticleQuery(filter, and: condition, in: database).positions(downFrom: .max, limit: limit)
        }
        let fetched = try find(.feeds([feedID]), query.conditionBeyondPlainWords, .max)
        return query.condition == .always ? fetched : try fetched + find(.everything, query.condition, watchLimit)
    }

    /// The condition that a row of `feeds` is in the scope.
    func feedCondition() throws -> SQL {
        switch self {
        case .everything: "TRUE"
        case .saved, .tag: "FALSE"
        case .watch(let feedID, _): try Self.feeds([feedID]).feedCondition()
        case .following: "feeds.is_followed AND NOT feeds.is_hidden"
        case .folder([]): "feeds.is_followed"
        case .folder(let names):
            "feeds.id IN (SELECT feed FROM folders WHERE instr(path, \(FolderPath.text(of: names))) = 1)"
        case .feeds(let feedIDs):
            """
            feeds.id IN (SELECT feed FROM feed_keys
                WHERE key IN (\(try SQL(selecting: feedIDs.map(\.text)))))
            """
        }
    }
}
