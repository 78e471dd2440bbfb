import Feeds
import FoundationEssentials

/// Chooses the articles of Today.
struct HeadlinesQuery {
    private static let day: TimeInterval = 86_400
    /// Articles that arrive within this time of each other count as having come together.
    private static let refreshTime: TimeInterval = 600
    /// A story that was read returns once so many more outlets carry it.
    private static let growth: Int = 2
    /// With fewer groups than this, single articles make up the number.
    private static let fewestStories: Int = 5
    private static let rarityLimit: Int = 8
    /// A feed posts seldom if it has no more articles than these in the last week and the last day.
    private static let seldom: (week: Int, day: Int) = (7, 2)

    private let request: Headlines.Request
    private let database: Connection
    /// The scope's articles that are not muted.
    private let listed: ArticleQuery
    /// The position from which an article is new, and that from which it is if it came late.
    private let first: (new: Int64, late: Int64)

    init(_ request: Headlines.Request, in database: Connection) throws {
        self.request = request
        self.database = database
        listed = try ArticleQuery(ArticleFilter(request.scope), in: database)
        let earliest = request.since - (request.includesLateArrivals ? Self.day : 0)
        first = (ArticlePosition.first(at: request.since), ArticlePosition.first(at: earliest))
    }

    func read() throws -> Headlines {
        let top = try topFolds()
        let shown = Set(top.flatMap(\.members).map(\.position))
        let rare = try freshPositions(among: rarePositions()).filter { !shown.contains($0) }
        let rarities = keepingPinned(rare, limit: Self.rarityLimit)
        let room = max(0, min(Self.fewestStories, request.storyLimit) - top.count)
        let isWanted = room > 0 || request.pinned.map { !shown.contains($0) && !rarities.contains($0) } == true
        let others = isWanted ? try freshPositions(among: latestPositions()) : []
        let singles = keepingPinned(others.filter { !shown.contains($0) && !rarities.contains($0) }, limit: room)

        let table = ArticleTable(database: database)
        var headlines = Headlines()
        headlines.stories = try table.highlighting(
            top.compactMap { try $0.row(in: database) } + singles.compactMap(table.articleRow))
        headlines.rarities = try table.highlighting(rarities.compactMap(table.articleRow))
        return headlines
    }

    // MARK: Groups

    /// Reads groups from the largest down, until no other has as many articles as the last story has outlets.
    private func topFolds() throws -> [Fold] {
        let query: SQL = """
            SELECT group_id, count(*) FROM placements WHERE \(Member.isBeside(anyWhere: "position >= \(first.late)"))
            GROUP BY 1 ORDER BY 2 DESC
            """
        var top: [Fold] = []
        for batch in try database.rows(query, { (id: $0.integer(), size: $0.count()) }).batches(of: 200) {
            if top.count == request.storyLimit, batch.first?.size ?? 0 < top.last?.outletCount ?? 0 { break }
            top += try folds(where: "group_id IN (\(SQL(selecting: batch.map(\.id))))").filter(isNews)
            top.sort { ($0.outletCount, $0.position) > ($1.outletCount, $1.position) }
            top = Array(top.prefix(request.storyLimit))
        }
        let pinned = try folds(where: Member.isBeside(anyWhere: "position = \(request.pinned)")).filter { fold in
            isNews(fold) && fold.members.contains { $0.position == request.pinned }
        }
        return (top + pinned).distinct(by: \.position)
    }

    private func folds(where isWanted: SQL) throws -> [Fold] {
        try listed.folds(ofMembersWhere: isWanted, asOf: request.groupsAsOf)
    }

    private func isNews(_ fold: Fold) -> Bool {
        let isNew = { (member: Member) in
            member.position >= first.new || member.position >= first.late && member.arrivalDate > request.since
        }
        guard fold.members.contains(where: isNew) else { return false }
        guard let seenAt = dateSeen(fold) else { return true }
        return fold.outletCount - fold.outletCount { $0.arrivalDate <= seenAt } >= Self.growth
    }

    /// When the user last read a story, or put it away.
    private func dateSeen(_ fold: Fold) -> Date? {
        let isRead = { (member: Member) in member.readDate ?? .distantFuture < request.askedAt }
        // A rule or a sweep that clears one noisy feed says nothing of the story.
        let isMostlyRead = 2 * fold.outletCount(where: isRead) > fold.outletCount
        let readings = fold.members.filter(isRead).compactMap { member -> Date? in
            guard let date = member.readDate, date > member.arrivalDate else {
                // A mark that an article came with covers what arrived beside it.
                return isMostlyRead ? member.arrivalDate + Self.refreshTime : nil
            }
            return isMostlyRead || !member.isSwept ? date : nil
        }
        // What one outlet had when the user was done was not yet a story.
        let doneAt = request.doneAt.flatMap { date in fold.outletCount { $0.arrivalDate <= date } > 1 ? date : nil }
        return (readings + [doneAt].compactMap(\.self)).max()
    }

    // MARK: Single articles

    /// The condition that a row of `stories` is new and unread.
    private var isFresh: SQL {
        let isSinceDone: SQL = request.doneAt.map { "\(Placements.arrival) > \($0)" } ?? "TRUE"
        return """
            \(Restriction(unreadSince: request.askedAt).condition) AND stories.position >= \(first.late)
            AND (stories.position >= \(first.new) OR \(Placements.arrival) > \(request.since)) AND \(isSinceDone)
            """
    }

    /// Each feed's newest article comes before any feed's second.
    private func rarePositions() throws -> [Int64] {
        guard request.scope == .following else { return [] }
        let count = { (days: Double, limit: Int) -> SQL in
            let start = ArticlePosition.first(at: database.now - days * Self.day)
            let recent: SQL = "SELECT 1 FROM listings WHERE feed = feeds.id AND position >= \(start)"
            return "(SELECT count(*) FROM (\(recent) LIMIT \(limit + 1)))"
        }
        let query: SQL = """
            WITH seldom AS MATERIALIZED (
                SELECT id, \(count(7, Self.seldom.week)) AS week, \(count(1, Self.seldom.day)) AS day
                FROM feeds WHERE \(try request.scope.feedCondition()))
            SELECT position FROM seldom CROSS JOIN listings ON feed = seldom.id CROSS JOIN stories USING (position)
            WHERE week <= \(Self.seldom.week) AND day <= \(Self.seldom.day) AND listings.position >= \(first.late)
                AND \(isFresh)
            ORDER BY row_number() OVER (PARTITION BY seldom.id ORDER BY position DESC), week, position DESC
            """
        return try database.rows(query) { $0.integer() }.distinct(by: \.self)
    }

    /// Each source's newest article comes before any source's second.
    private func latestPositions() throws -> [Int64] {
        let query: SQL = """
            SELECT position FROM (
                SELECT stories.position, stories.source \(listed.rows(in: first.late ... .max)) AND \(isFresh)
                ORDER BY 1 DESC LIMIT 500)
            ORDER BY row_number() OVER (PARTITION BY source ORDER BY position DESC), position DESC
            """
        return try database.rows(query) { $0.integer() }
    }

    /// Leaves out what is muted and the articles of any story that has been read, and keeps one of any other story.
    private func freshPositions(among positions: [Int64]) throws -> [Int64] {
        let folds = try folds(where: Member.isBeside(anyWhere: "position IN (\(SQL(selecting: positions)))"))
        let spent = folds.filter { !isNews($0) }.flatMap(\.members).map(\.position)
        let fresh = try listed.positions(among: positions).subtracting(spent)
        let foldsByMember = folds.byMember
        return positions.filter(fresh.contains).distinct { foldsByMember[$0]?.position ?? $0 }
    }

    private func keepingPinned(_ positions: [Int64], limit: Int) -> [Int64] {
        positions.prefix(limit) + positions.dropFirst(limit).filter { $0 == request.pinned }
    }
}
