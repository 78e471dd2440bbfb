import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// The provider's movies that an imported row could be, for the user to choose among.
package final class MatchViewModel: DetailViewModel<[Movie]> {
    package let entry: MovieEntry

    private let store: MovieStore

    init(_ entry: MovieEntry, provider: any MovieProvider, store: MovieStore, scheduler: any Scheduler) {
        self.entry = entry
        self.store = store
        super.init { _ in
            MovieMatcher(provider: provider).candidates(for: entry.movie).map { Answer($0, date: scheduler.date) }
        }
    }

    package var candidates: [Movie] { answer?.value ?? [] }

    /// With no movie, the row stays as it was imported, and is not looked for again.
    package func choose(_ movie: Movie?) {
        store.setMatch(movie, of: entry)
    }
}
