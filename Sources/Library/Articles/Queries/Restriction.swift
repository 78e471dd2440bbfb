import FoundationEssentials
import Search

/// One of a filter's demands in two forms, so that a query can start from whichever leaves the fewest articles.
struct Restriction {
    /// The condition that a row of `stories` meets it. It is never null.
    let condition: SQL
    /// The positions of all the articles that meet it, and perhaps of others or of some twice. This is nil if they are
    /// likely to be most of the library.
    var members: SQL?
    /// The condition on a row of `feeds`, if all that it asks is that such a feed lists the article.
    var feeds: SQL?
    /// If it asks that an article be unread, those read since this date still count.
    var unreadSince: Date?
}

extension Restriction {
    static func positions(readSince since: Date) -> SQL {
        "SELECT position FROM stories WHERE read_at >= \(since)"
    }

    /// Articles that are unread, or that were until a date.
    init(unreadSince since: Date) {
        // The plus keeps SQLite from sorting everything that the index on `read_at` yields.
        condition = "(+stories.read_at IS NULL OR +stories.read_at >= \(since))"
        members = "SELECT position FROM stories WHERE read_at IS NULL UNION ALL \(Self.positions(readSince: since))"
        unreadSince = since
    }

    init(_ condition: Condition, at time: QueryTime) {
        if condition.isIndexed {
            self.init(indexed: condition)
            return
        }
        switch condition {
        case .term(let term, let isNegated):
            self.init(term, isNegated: isNegated, at: time)
        case .all(let parts):
            let each = parts.mergingIndexed(by: Condition.init(allOf:)).deepestFirst.map { Restriction($0, at: time) }
            self.init(
                condition: "(\(SQL(joining: each.map(\.condition), with: " AND ")))",
                members: each.compactMap(\.members).first)
        case .any(let parts):
            let each = parts.mergingIndexed(by: Condition.init(anyOf:)).deepestFirst.map { Restriction($0, at: time) }
            let members = each.compactMap(\.members)
            self.init(
                condition: "(\(SQL(joining: each.map(\.condition), with: " OR ")))",
                members: members.count == each.count ? SQL(joining: members, with: " UNION ALL ") : nil)
        }
    }

    /// SQLite gathers all that the index yields before it tests the first row, so this asks for the smaller side.
    private init(indexed condition: Condition) {
        let isExclusion = condition.holds { _ in false }
        let found: SQL =
            "SELECT rowid FROM search WHERE search MATCH \((isExclusion ? condition.negated : condition).indexQuery)"
        self.init(condition: isExclusion ? "+stories.position NOT IN (\(found))" : "+stories.position IN (\(found))")
    }

    private init(_ term: QueryTerm, isNegated: Bool, at time: QueryTime) {
        switch term {
        case .unread where isNegated:
            self.init(
                condition: "stories.read_at IS NOT NULL",
                members: "SELECT position FROM stories INDEXED BY read_stories WHERE read_at IS NOT NULL")
        case .unread:
            self.init(unreadSince: time.holdsRowsSince)
        case .since(let date):
            let first = time.position(of: date)
            let comparison: SQL = isNegated ? "< \(first)" : ">= \(first)"
            self.init(
                condition: "stories.position \(comparison)",
                members: "SELECT position FROM stories WHERE position \(comparison)")
        case .source(let words):
            self.init(source: words, isNegated: isNegated)
        case .folder(let words):
            self.init(folder: words, isNegated: isNegated)
        case .tag(let words):
            self = Restriction(idIn: "tags", where: words.occurs(in: "tag", repeatedIn: "tags")).negated(if: isNegated)
        case .note(let words):
            self = Restriction(idIn: "notes", where: words.occurs(in: "note")).negated(if: isNegated)
        case .hasNote:
            self = Restriction(idIn: "notes").negated(if: isNegated)
        case .saved:
            self = Restriction(idIn: "saved").negated(if: isNegated)
        case .words, .title, .author, .audio, .video:
            self.init(indexed: .term(term, isNegated: isNegated))
        }
    }

    /// Articles that have a row in one of the tables that keep an article.
    init(idIn table: SQL, where isWanted: SQL = "TRUE") {
        condition = "EXISTS (SELECT 1 FROM \(table) WHERE \(table).id = stories.id AND \(isWanted))"
        members = "SELECT position FROM stories INDEXED BY kept_stories WHERE is_kept AND \(condition)"
    }

    /// The articles at some positions.
    init(among positions: [Int64]) {
        let members = SQL(selecting: positions)
        self.init(condition: "+stories.position IN (\(members))", members: members)
    }

    /// Articles that any of some feeds lists.
    init(listedByFeedsWhere isWanted: SQL) {
        // The plus keeps SQLite from looking for the article in each wanted feed in turn.
        condition = """
            CASE WHEN stories.is_shared
            THEN EXISTS (SELECT 1 FROM listings CROSS JOIN feeds ON feeds.id = +listings.feed
                WHERE listings.position = stories.position AND \(isWanted))
            ELSE EXISTS (SELECT 1 FROM feeds WHERE feeds.id = stories.owner AND \(isWanted)) END
            """
        members = "SELECT position FROM feeds CROSS JOIN listings ON listings.feed = feeds.id WHERE \(isWanted)"
        feeds = isWanted
    }

    private init(source words: SearchTerm, isNegated: Bool) {
        let not: SQL = isNegated ? "NOT" : ""
        condition = """
            \(not) (\(words.occurs(in: "stories.source")) OR stories.is_shared AND EXISTS (
                SELECT 1 FROM listings WHERE listings.position = stories.position AND \(words.occurs(in: "source"))))
            """
        members = """
            SELECT position FROM sources CROSS JOIN listings ON source = name WHERE \(not) \(words.occurs(in: "name"))
            UNION ALL SELECT position FROM stories WHERE owner IS NULL
            """
    }

    private init(folder words: SearchTerm, isNegated: Bool) {
        let isNamed = words.occurs(in: "path", repeatedIn: "folders")
        let isInFolder: SQL = "feeds.id IN (SELECT feed FROM folders WHERE \(isNamed))"
        let inside = Restriction(listedByFeedsWhere: isInFolder)
        guard isNegated else {
            self = inside
            return
        }
        condition = "NOT \(inside.condition)"
        members = Restriction(listedByFeedsWhere: "NOT \(isInFolder)").members.map {
            "\($0) UNION ALL SELECT position FROM stories WHERE owner IS NULL"
        }
    }

    private func negated(if isNegated: Bool) -> Restriction {
        isNegated ? Restriction(condition: "NOT \(condition)") : self
    }
}
