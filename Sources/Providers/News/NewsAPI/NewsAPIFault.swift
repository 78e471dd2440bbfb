import Feeds
import FoundationEssentials

/// NewsAPI's error body. Its code decides, because one status stands for several faults.
struct NewsAPIFault: Decodable {
    /// The code for a page past the plan's cap, which is the end of a list and no failure.
    static let endOfResults: String = "maximumResultsReached"

    let code: String
    @Lenient var message: String?

    private var kind: ServiceError.Kind? {
        switch code {
        case "apiKeyMissing": .missingKey
        case "apiKeyInvalid", "apiKeyDisabled": .refusedKey
        case "rateLimited", "apiKeyExhausted": .rateLimited(until: nil)
        case "unexpectedError": .serverFault
        case "parameterInvalid", "parametersMissing", "parametersIncompatible", "sourcesTooMany", "sourceDoesNotExist",
            "userAgentMissing":
            .refusedRequest
        default: nil
        }
    }

    static func error(in response: HTTPResponse) -> ServiceError? {
        guard let fault = try? JSONDecoder().decode(Self.self, from: response.body) else {
            return ServiceError(status: response.status, service: .newsAPI)
        }
        guard fault.code != endOfResults else { return nil }
        let kind = fault.kind ?? ServiceError(status: response.status, service: .newsAPI)?.kind ?? .refusedRequest
        return ServiceError(kind, service: .newsAPI, message: fault.message ?? fault.code)
    }
}
