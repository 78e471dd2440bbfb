/// The best score and the best level, which need not be from one game. Its JSON is part of the stored format.
package struct PersonalBest: Equatable, Identifiable, Sendable, Codable {
    package var points: Int = 0
    package var level: Int = 0

    package var id: String { "find-or-lose" }

    func merging(_ other: PersonalBest) -> PersonalBest {
        PersonalBest(points: max(points, other.points), level: max(level, other.level))
    }
}
