extension ArticleFilter.Scope {
    /// The positions of the scope's articles, some perhaps twice, or nil for the scope of everything.
    func positions() throws -> SQL? {
        switch self {
        case .everything:
            nil
        case .saved:
            "SELECT position FROM saved CROSS JOIN stories AS kept ON kept.id = saved.id"
        case .tag(let name):
            "SELECT position FROM tags CROSS JOIN stories AS tagged ON tagged.id = tags.id WHERE tag = \(name)"
        case .following, .folder, .feeds:
            "SELECT position FROM feeds CROSS JOIN listings ON listings.feed = feeds.id WHERE \(try feedCondition())"
        case .watch(let feedID, let search):
            "\(try Self.feeds([feedID]).positions() ?? "") UNION ALL \(search.newestPositions(limit: 2_000))"
        }
    }

    /// The condition that a row of `stories` is in the scope.
    func articleCondition() throws -> SQL {
        switch self {
        case .everything:
            "TRUE"
        case .saved:
            "EXISTS (SELECT 1 FROM saved WHERE saved.id = stories.id)"
        case .tag(let name):
            "EXISTS (SELECT 1 FROM tags WHERE tags.id = stories.id AND tag = \(name))"
        case .following, .folder, .feeds:
            """
            EXISTS (SELECT 1 FROM listings CROSS JOIN feeds ON feeds.id = listings.feed
                WHERE listings.position = stories.position AND \(try feedCondition()))
            """
        case .watch:
            "stories.position IN (\(try positions() ?? ""))"
        }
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
            "+feeds.id IN (SELECT feed FROM folders WHERE instr(path, \(FolderPath.text(of: names))) = 1)"
        case .feeds(let feedIDs):
            """
            +feeds.id IN (SELECT feed FROM feed_keys
                WHERE key IN (SELECT value FROM json_each(\(try StoredJSON.text(of: feedIDs.map(\.text))))))
            """
        }
    }
}
