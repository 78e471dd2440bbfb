/// A few articles among which are all that a query can find.
struct Shortlist {
    /// Up to this many articles, collecting their positions is quicker than testing each article in turn.
    private static let longest: Int = 8_000

    /// The positions, lowest first, and some perhaps twice.
    let positions: [Int64]

    /// The shortest of the lists, or nil if even that is long.
    static func shortest(of lists: [SQL], or known: Shortlist? = nil, in database: Connection) throws -> Shortlist? {
        try lists.reduce(known) { shortest, members in
            let limit = shortest?.positions.count ?? longest + 1
            // Most lists prove too long, and counting is several times quicker than reading.
            guard try database.integer("SELECT count(*) FROM (\(members) LIMIT \(limit))") ?? 0 < limit else {
                return shortest
            }
            return Shortlist(positions: try database.rows(members) { $0.integer() }.sorted())
        }
    }
}

extension SQL {
    /// A statement that yields these positions.
    init(selecting positions: some Sequence<Int64>) {
        let array = "[" + positions.map(String.init).joined(separator: ",") + "]"
        self = "SELECT value FROM json_each(\(array))"
    }
}
