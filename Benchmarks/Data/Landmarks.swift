/// What is planted among the articles, so that the screen shows when a key has had its whole effect.
enum Landmarks {
    /// The newest article that matches a beginning of a query. It does not match the next letter, so each letter
    /// puts another one at the top, which the echo of the letter alone does not.
    struct Waypoint {
        let prefix: String
        let title: String
    }

    static let newest: String = "Newest headline"
    static let oldest: String = "Oldest headline"
    /// The only article that holds `rareWord`, and that in its body.
    static let buried: String = "Buried headline"
    static let rareWord: String = "quokka"

    /// How common the words of the queries are, 1 being the commonest of all.
    static let ranks: [String: Int] = ["the": 1, "sea": 2, "cat": 3, "market": 100, "lighthouse": 10_000]
    /// Each word begins with a letter of its own, and one that no word of a landmark's title begins with.
    static let queries: [String] = ["the", "market", "lighthouse", "sea cat"]

    static func waypoints(of query: String) -> [Waypoint] {
        query.indices.filter { query[$0] != " " }.map { end in
            let prefix = String(query[...end])
            return Waypoint(prefix: prefix, title: "Waypoint x\(query.prefix(1))\(prefix.count).")
        }
    }
}
