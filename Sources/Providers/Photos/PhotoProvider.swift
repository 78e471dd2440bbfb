import Feeds
import Reactive

/// Which photos to list.
package enum PhotoQuery: Hashable, Sendable {
    case featured
    case search(String)
}

/// Where photos come from. Pages count from one.
@MainActor
package protocol PhotoProvider {
    var service: Service { get }

    func photos(_ query: PhotoQuery, page: Int, freshness: Freshness) -> Answers<Page<Photo>>
    /// Fetches many photos with one request. `seed` is a random number that chooses them where the service does not.
    func randomPhotos(seed: UInt64) -> Answers<[Photo]>
}

extension PhotoProvider {
    /// By default, they are one of the first ten pages of featured photos.
    package func randomPhotos(seed: UInt64) -> Answers<[Photo]> {
        photos(.featured, page: Int(seed % 10) + 1, freshness: .recent).mapValue(\.rows)
    }

    func refusal(ofSearchOver limit: Int) -> Answers<Page<Photo>> {
        let message = "A search can have at most \(limit) characters."
        return Fail(error: ServiceError(.refusedRequest, service: service, message: message)).eraseToAnyPublisher()
    }
}
