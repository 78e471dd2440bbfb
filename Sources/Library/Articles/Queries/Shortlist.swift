/// A few articles among which are all that a query can find.
struct Shortlist {
    /// Up to this many articles, collecting their positions is quicker than testing each article in turn.
    private static let longest: Int = 8_000

    let members: SQL
    let size: Int

    /// The shortest of the lists, or nil if even that is long.
    static func shortest(of lists: [SQL], or known: Shortlist? = nil, in database: Connection) throws -> Shortlist? {
        try lists.reduce(known) { shortest, members in
            let limit = shortest?.size ?? longest + 1
            let size = try database.first("SELECT count(*) FROM (\(members) LIMIT \(limit))") { $0.count() } ?? 0
            return size < limit ? Shortlist(members: members, size: size) : shortest
        }
    }
}
