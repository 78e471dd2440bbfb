/// Estimates how much of the search index a prefix fills, without reading any of that part.
///
/// FTS5 keeps each segment's terms in order, and notes in `search_idx` the page on which some of them start. The pages
/// between two such notes are the size of all that lies between. So a rare prefix passes for common if a common term
/// starts on its page, which costs a little time but never a row.
struct IndexSizes {
    /// FTS5 puts this before each whole term, and other digits before the prefixes that it indexes.
    private static let wholeTermMark: String = "0"

    let database: Connection

    /// Whether a prefix fills at least half as many pages as the term that every article has.
    func isCommon(_ prefix: String) throws -> Bool {
        try 2 * pages(of: prefix) >= pages(of: ArticleTerms.divider)
    }

    private func pages(of prefix: String) throws -> Int {
        let lowest = Self.wholeTermMark + prefix
        let highest = lowest + "\u{10FFFF}"
        // The lowest bit of `pgno` is a flag.
        let query: SQL = """
            WITH RECURSIVE segments (id) AS (
                SELECT min(segid) FROM search_idx
                UNION ALL SELECT (SELECT min(segid) FROM search_idx WHERE segid > id) FROM segments WHERE id NOT NULL)
            SELECT ifnull(sum(
                (SELECT pgno / 2 FROM search_idx WHERE segid = id AND term > CAST(\(highest) AS BLOB)
                    ORDER BY term LIMIT 1)
                - (SELECT pgno / 2 + 1 FROM search_idx WHERE segid = id AND term <= CAST(\(lowest) AS BLOB)
                    ORDER BY term DESC LIMIT 1)), 0)
            FROM segments
            """
        return try database.first(query) { $0.count() } ?? 0
    }
}
