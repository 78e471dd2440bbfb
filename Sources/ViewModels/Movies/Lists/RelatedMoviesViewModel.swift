import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// The movies that a page leads to: all that a person has made, or those that are like another.
package final class RelatedMoviesViewModel: MovieListViewModel<RelatedMoviesViewModel.Subject> {
    package enum Subject: Hashable, Sendable {
        case person(Person)
        case similar(to: Movie)
    }

    // MARK: Inputs

    @Published package var showsWholeBiography: Bool = false

    // MARK: Outputs

    @Published package private(set) var filmography: Filmography?
    private var creditsByMovie: [Movie.ID: Filmography.Credit] = [:]

    // MARK: Pipeline

    init(_ subject: Subject, finder: MovieFinder, store: MovieStore, scheduler: any Scheduler) {
        super.init(
            choice: subject, among: Just([subject]), query: "", finder: finder, store: store, scheduler: scheduler)
        appear()
    }

    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        let movies =
            switch request.choice {
            case .person(let person):
                finder.provider.filmography(of: person, freshness: freshness).mapValue { [unowned self] in show($0) }
            case .similar(let movie):
                finder.details(of: movie, freshness: freshness).mapValue(\.similar)
            }
        return finder.sift(movies.mapValue { Page(rows: $0) }, by: filter(of: request))
    }

    private func show(_ new: Filmography) -> [Movie] {
        creditsByMovie = Dictionary(new.credits.map { ($0.movie.id, $0) }) { first, _ in first }
        filmography = new
        return new.credits.map(\.movie)
    }

    package func credit(for movie: Movie) -> Filmography.Credit? { creditsByMovie[movie.id] }

    /// Whether the provider knows all that there is to list here.
    package var isComplete: Bool { finder.provider.isComplete }

    package override func affectsSearch(_ choice: Subject) -> Bool { true }

    package override var caveats: [String] {
        let isPartial = !isComplete && filmography != nil
        return super.caveats + (isPartial ? ["These are what a search finds. A TMDb key would add all the rest."] : [])
    }
}
