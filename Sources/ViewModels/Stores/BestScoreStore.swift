import Library

/// The user's best game.
final class BestScoreStore: ShelfStore<PersonalBest> {
    init(library: Library, edits: EditQueue) {
        super.init(Shelf("games"), library: library, edits: edits)
    }

    func readBest() -> Library.Call<PersonalBest> {
        read().map { $0.first ?? PersonalBest() }
    }

    /// Reads before it writes, since another window may have done better.
    func record(_ best: PersonalBest) {
        edits.run(
            readBest().flatMap { [library, shelf] stored in library.setKept(true, stored.merging(best), on: shelf) })
    }
}
