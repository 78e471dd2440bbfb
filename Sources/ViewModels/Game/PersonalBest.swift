import Library
import Reactive

/// The best score and the best level, which need not be from one game. Its JSON is part of the stored format.
package struct PersonalBest: Equatable, Identifiable, Sendable, Codable {
    package var points: Int = 0
    package var level: Int = 0

    package var id: String { "find-or-lose" }

    func merging(_ other: PersonalBest) -> PersonalBest {
        PersonalBest(points: max(points, other.points), level: max(level, other.level))
    }
}

extension Library {
    private static let games: Shelf<PersonalBest> = Shelf("games")

    func personalBest() -> Call<PersonalBest> {
        items(on: Self.games).map { $0.first ?? PersonalBest() }
    }

    /// Reads before it writes, since another window may have done better.
    func record(_ best: PersonalBest) -> Call<Undo> {
        personalBest().flatMap { [self] stored in setKept(true, stored.merging(best), on: Self.games) }
    }
}
