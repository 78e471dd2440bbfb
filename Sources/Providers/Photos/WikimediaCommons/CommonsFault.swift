import Feeds
import FoundationEssentials

/// An error from Wikimedia Commons, which comes with status 200.
struct CommonsFault: Decodable {
    struct Details: Decodable {
        let code: String
        @Lenient var info: String?
    }

    let error: Details

    private var kind: ServiceError.Kind {
        if error.code == "ratelimited" { return .rateLimited(until: nil) }
        let isServerFault = ["internal_api_error", "cirrussearch-too-busy", "maxlag"].contains(
            where: error.code.hasPrefix)
        return isServerFault ? .serverFault : .refusedRequest
    }

    static func error(in response: HTTPResponse) -> ServiceError? {
        guard let fault = try? JSONDecoder().decode(Self.self, from: response.body) else {
            return ServiceError(status: response.status, service: .wikimediaCommons, message: response.plainText)
        }
        return ServiceError(fault.kind, service: .wikimediaCommons, message: fault.error.info ?? fault.error.code)
    }
}
