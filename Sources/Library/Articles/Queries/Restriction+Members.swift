extension [Restriction] {
    /// The lists to start from, with the likeliest to be short first. Those of the others have been tried already.
    func memberLists(beside others: [Restriction] = []) -> [SQL] {
        guard contains(where: { $0.feeds != nil || $0.unreadSince != nil }) else { return compactMap(\.members) }
        // A scope's feeds are usually all that there are, so they count again only beside what is unread.
        let all = self + others
        let common = (all.contains { $0.unreadSince != nil } ? all : self).commonMembers
        return ([common] + map(\.members)).compactMap(\.self)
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
