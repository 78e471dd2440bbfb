/// How far a thread had got when it was last open. Its JSON is part of the stored format.
struct ThreadVisit: Identifiable, Codable, Sendable {
    /// The story's id as an article.
    var id: String
    var newestComment: Int
    var commentCount: Int
}
