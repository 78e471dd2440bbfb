import Providers

/// The list that a movie was opened from.
@MainActor
package struct MovieNeighbours {
    let movies: @MainActor () -> [Movie]
    let select: @MainActor (_ index: Int) -> Void

    init(movies: @escaping @MainActor () -> [Movie], select: @escaping @MainActor (Int) -> Void) {
        self.movies = movies
        self.select = select
    }

    /// A list that has no selection of its own.
    package init(_ movies: [Movie]) {
        self.init(movies: { movies }, select: { _ in })
    }
}
