import Feeds
import FoundationEssentials

/// The answer to a request for one movie.
struct CinemetaRecord: Decodable {
    private struct LenientRecord: Decodable {
        @Lenient var meta: CinemetaMovie?
    }

    let meta: CinemetaMovie

    /// An unknown movie comes with status 200, as a record with no name or as an empty document.
    static func error(in response: HTTPResponse) -> ServiceError? {
        let unknown = ServiceError(.refusedRequest, service: .cinemeta, message: "Cinemeta does not know this movie.")
        guard response.isSuccess else {
            return response.status == 404 ? unknown : ServiceError(status: response.status, service: .cinemeta)
        }
        guard let record = try? JSONDecoder().decode(LenientRecord.self, from: response.body) else { return nil }
        return record.meta?.name?.plainLine == nil ? unknown : nil
    }
}
