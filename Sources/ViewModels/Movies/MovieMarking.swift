import Providers

/// A view model whose movies carry the user's marks.
@MainActor
package protocol MovieMarking {
    var marks: MovieMarks { get }

    func toggleWatchlist(_ movie: Movie)
}
