import Feeds
import Providers
import Reactive

extension AppContainer {
    private var finder: MovieFinder {
        MovieFinder(provider: providers.movies, ownStreamers: configuration.streamers)
    }

    /// With no choice, it opens on the provider's first list. `patience` limits the wait for the user's own lists to be
    /// looked up.
    package func makeMovies(_ choice: MoviesViewModel.Choice? = nil, query: String = "", patience: Duration? = nil)
        -> MoviesViewModel
    {
        let updater = MovieUpdater(
            store: movies, provider: providers.movies(through: lookupClient), country: configuration.region.country,
            patience: patience, scheduler: scheduler)
        return MoviesViewModel(
            choice: choice ?? .list(providers.movies.list(nearest: nil, of: .movie)), query: query, finder: finder,
            store: movies, update: updater.update, scheduler: scheduler)
    }

    package func makeMovies(in genre: Genre, of kind: Movie.Kind) -> MoviesViewModel {
        let list = providers.movies.list(nearest: "popular", of: kind)
        let viewModel = makeMovies(.list(list), query: MovieTerm(.genre, genre.rawValue).text)
        viewModel.appear()
        return viewModel
    }

    package func makeRelatedMovies(_ subject: RelatedMoviesViewModel.Subject) -> RelatedMoviesViewModel {
        RelatedMoviesViewModel(subject, finder: finder, store: movies, scheduler: scheduler)
    }

    package func makeMovieDetails(for movie: Movie, among neighbours: MovieNeighbours? = nil) -> MovieDetailsViewModel {
        MovieDetailsViewModel(
            movie, among: neighbours, finder: finder, store: movies, notices: notices,
            country: configuration.region.country)
    }

    package func makeSeason(_ season: SeriesRun.Season, among seasons: [SeriesRun.Season], of series: Movie)
        -> SeasonViewModel
    {
        SeasonViewModel(season, among: seasons, of: series, provider: providers.movies, notices: notices)
    }

    package func makeTrailerFinder() -> TrailerFinder {
        TrailerFinder(finder: finder, notices: notices)
    }

    package func makeViewingForm(for movie: Movie) -> FormViewModel {
        ViewingFormViewModel(movie, viewing: movies.marks.viewing(of: movie), store: movies, now: scheduler.date)
    }

    package func makeMatch(for entry: MovieEntry) -> MatchViewModel {
        MatchViewModel(entry, provider: providers.movies, store: movies, scheduler: scheduler)
    }
}
