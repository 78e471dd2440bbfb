extension [Restriction] {
    /// The lists to start from, with the likeliest to be short first. Those of the others have been tried already.
    func memberLists(beside others: [Restriction] = [], in database: Connection) throws -> [SQL] {
        guard contains(where: \.isTallied) else { return compactMap(\.members) }
        let all = self + others
        if try all.leaveManyArticles(in: database) { return filter { !$0.isTallied }.compactMap(\.members) }

        // A scope's feeds are usually all that there are, so they count again only beside what is unread.
        let common = (all.contains { $0.unreadSince != nil } ? all : self).commonMembers
        return ([common] + map(\.members)).compactMap(\.self)
    }

    /// Whether the tallies alone show that the restrictions on feeds and on reading leave too many for a shortlist.
    private func leaveManyArticles(in database: Connection) throws -> Bool {
        let column: SQL = contains { $0.unreadSince != nil } ? "unread" : "total"
        let isWanted = SQL(all: compactMap(\.feeds))
        var count = 0
        try database.scan("SELECT \(column) FROM feeds CROSS JOIN tallies ON feed = feeds.id WHERE \(isWanted)") {
            row in
            count += row.count()
            return count <= Shortlist.longest
        }
        return count > Shortlist.longest
    }

    /// Members for the restrictions on feeds and on reading together, which may be few though each has many: a folder
    /// that has been read to its end, for instance. This is nil unless there are two such restrictions.
    private var commonMembers: SQL? {
        let conditions = compactMap(\.feeds)
        let feeds = SQL(all: conditions)
        let shared: SQL = "SELECT position FROM stories INDEXED BY shared_stories WHERE is_shared"
        guard !conditions.isEmpty, let since = compactMap(\.unreadSince).max() else {
            guard conditions.count > 1 else { return nil }
            return Restriction(listedByFeedsWhere: feeds).members.map { "\($0) UNION ALL \(shared)" }
        }
        return """
            SELECT position FROM feeds CROSS JOIN stories INDEXED BY unread_stories ON owner = feeds.id
            WHERE read_at IS NULL AND \(feeds)
            UNION ALL \(shared) AND read_at IS NULL UNION ALL \(Restriction.positions(readSince: since))
            """
    }
}

extension Restriction {
    fileprivate var isTallied: Bool { feeds != nil || unreadSince != nil }
}
