import Feeds
import FoundationEssentials

/// TMDb's error body, in either of its forms.
struct TMDbFault: Decodable {
    private enum CodingKeys: String, CodingKey {
        case code = "status_code"
        case message = "status_message"
        case errors
    }

    /// TMDb's own number, which is not the HTTP status.
    @Lenient var code: Int?
    @Lenient var message: String?
    @Lenient var errors: [String]?

    private var kind: ServiceError.Kind? {
        switch code {
        case 3, 7, 10, 14: .refusedKey
        case 5, 6, 22, 27, 34: .refusedRequest
        case 9, 11: .serverFault
        case 24: .timedOut
        case 25: .rateLimited(until: nil)
        default: nil
        }
    }

    static func error(in response: HTTPResponse) -> ServiceError? {
        let fault = try? JSONDecoder().decode(Self.self, from: response.body)
        let message = fault?.message ?? fault?.errors?.joined(separator: " ")
        guard let kind = fault?.kind else {
            return ServiceError(status: response.status, service: .tmdb, message: message)
        }
        return ServiceError(kind, service: .tmdb, message: message)
    }
}
