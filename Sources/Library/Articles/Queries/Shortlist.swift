/// A few articles among which are all that a query can find.
struct Shortlist {
    /// Up to this many articles, collecting their positions is quicker than testing each article in turn.
    static let longest: Int = 2_500

    /// The positions, lowest first, and some perhaps twice.
    let positions: [Int64]

    /// The shortest of the lists, or nil if even that is long.
    static func shortest(of lists: [SQL], or known: Shortlist? = nil, in database: Connection) throws -> Shortlist? {
        try lists.reduce(known) { shortest, members in
            let limit = shortest?.positions.count ?? longest + 1
            let positions = try database.rows("\(members) LIMIT \(limit)") { $0.integer() }
            return positions.count < limit ? Shortlist(positions: positions.sorted()) : shortest
        }
    }
}

extension SQL {
    /// A statement that yields these positions.
    init(selecting positions: some Sequence<Int64>) {
        let array = "[" + positions.map(String.init).joined(separator: ",") + "]"
        self = "SELECT value FROM json_each(\(array))"
    }

    init(selecting texts: [String]) throws {
        self = "SELECT value FROM json_each(\(try StoredJSON.text(of: texts)))"
    }
}
