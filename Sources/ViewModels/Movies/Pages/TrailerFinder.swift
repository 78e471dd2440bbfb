import Feeds
import Providers
import Reactive

/// Looks up a movie's trailer, which a list's row does not have.
@MainActor
package struct TrailerFinder {
    let finder: MovieFinder
    let notices: NoticeStore

    /// Emits the trailer as something to play. If there is none, or no answer, a notice says so.
    package func findTrailer(of movie: Movie) -> AnyPublisher<Article, Never> {
        finder.details(of: movie, freshness: .recent).first().results().compactMap { result in
            switch result.map(\.value.trailer) {
            case .success(let link?):
                return Article(
                    id: link.identity, title: "the trailer of \(movie.title)", link: link, source: link.host,
                    enclosures: [Enclosure(link: link.text, type: "video")])
            case .success(nil): notices.post("\(movie.title) has no trailer")
            case .failure(let error): notices.post(error.cause, isFailure: true)
            }
            return nil
        }
    }
}
