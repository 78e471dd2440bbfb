import Library

/// How far a thread had got when it was last open.
struct Visit: Identifiable, Codable, Sendable {
    /// How many threads are remembered.
    static let limit: Int = 1_000

    /// The story's id as an article.
    var id: String
    var newestComment: Int
    var commentCount: Int
}

extension Shelf<Visit> {
    static var visits: Shelf { Shelf("visits") }
}
