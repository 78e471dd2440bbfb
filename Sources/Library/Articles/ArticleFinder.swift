import Feeds

/// Finds stored articles by the names that scripts have for them: short ids and links.
///
/// Neither has an index, which every refresh would have to pay for. One pass over a narrow table serves all the names.
struct ArticleFinder {
    let database: Connection

    /// Gives the positions for each name in turn, the likeliest first. Several articles can have one link.
    func positions(named names: [String]) throws -> [[Int64]] {
        let ids = names.map { ShortID($0)?.value }
        let pages = names.map { WebAddress($0)?.identityWithFragment }
        let byID = try positions(withShortIDs: Set(ids.compactMap(\.self)))
        let byLink = try positions(withLinkDigests: Set(pages.compactMap(\.self).map { digest(of: $0) }))

        return try names.indices.map { index in
            if let id = ids[index] { return byID[id] ?? [] }
            // Most articles have their link for an id, less its scheme and often its fragment.
            guard let page = pages[index] else { return try positions(withID: names[index]) }
            let exact = try positions(withID: page) + byLink[digest(of: page), default: []].sorted(by: >)
            return exact.isEmpty ? try positions(withID: page.cut(at: "#").before) : exact.distinct(by: \.self)
        }
    }

    private func positions(withID id: String) throws -> [Int64] {
        try database.rows("SELECT position FROM stories WHERE id = \(id)") { $0.integer() }
    }

    private func positions(withShortIDs wanted: Set<Int64>) throws -> [Int64: [Int64]] {
        try positions(in: "SELECT position, id FROM stories", withKeys: wanted) { digest(of: $0.text()) }
    }

    /// An article that no feed owns, such as a saved one, may have no listing.
    private func positions(withLinkDigests wanted: Set<Int64>) throws -> [Int64: [Int64]] {
        let listings: SQL = "SELECT position, link_digest FROM listings"
        let ownerless: SQL = "SELECT position, link FROM \(ArticleTable.tables) WHERE owner IS NULL"
        let listed = try positions(in: listings, withKeys: wanted) { $0.optionalInteger() }
        let unlisted = try positions(in: ownerless, withKeys: wanted) { row in
            row.address().map { digest(of: $0.identityWithFragment) }
        }
        return listed.merging(unlisted, uniquingKeysWith: +)
    }

    /// The query's first column is a position, and `readKey` is given the rest of the row.
    private func positions(
        in query: SQL, withKeys wanted: Set<Int64>, readKey: (inout Statement.Row) -> Int64?
    ) throws -> [Int64: [Int64]] {
        guard !wanted.isEmpty else { return [:] }
        var found: [Int64: [Int64]] = [:]
        try database.scan(query) { row in
            let position = row.integer()
            if let key = readKey(&row), wanted.contains(key) { found[key, default: []].append(position) }
            return true
        }
        return found
    }
}

extension Library {
    /// Reads the article that a short id or a link names, even a muted one.
    package func row(named name: String) -> Call<ArticleRow?> {
        read(on: reader) { database in
            guard let position = try ArticleFinder(database: database).positions(named: [name]).first?.first else {
                return nil
            }
            var filter = ArticleFilter(.everything)
            filter.positions = position...position
            filter.includesMuted = true
            return try ArticleTable(database: database).window(filter, at: .start, count: 1).rows.first
        }
    }
}
