import Feeds
import FoundationEssentials

/// Unsplash's error body. A rate limit has none, and comes as a 403 in plain text.
struct UnsplashFault: Decodable {
    let errors: [String]

    static func error(in response: HTTPResponse) -> ServiceError? {
        guard !response.isSuccess else { return nil }
        let fault = try? JSONDecoder().decode(Self.self, from: response.body)
        let message = fault?.errors.joined(separator: " ") ?? response.plainText
        let isSpent = response.headers["X-Ratelimit-Remaining"] == "0"
        if response.status == 403, isSpent || message?.lowercased().hasPrefix("rate limit") == true {
            return ServiceError(.rateLimited(until: nil), service: .unsplash, message: message)
        }
        return ServiceError(status: response.status, service: .unsplash, message: message)
    }
}
