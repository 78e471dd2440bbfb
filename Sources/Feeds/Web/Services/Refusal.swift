/// Why a server turned a request away, where its answer shows more than its status says.
package struct Refusal: Sendable {
    static let reddit: Refusal = Refusal(kind: .gone, reason: "Reddit ended its feeds on 13 November 2026.")

    let kind: ServiceError.Kind
    /// The reason, in plain sentences.
    package let reason: String
}

extension HTTPResponse {
    fileprivate var refusal: Refusal? {
        guard headers["cf-mitigated"]?.lowercased() == "challenge" else { return nil }
        return Refusal(kind: .challenged, reason: "Cloudflare guards it with a challenge that only a browser can pass.")
    }

    /// The refusal of a request for a feed, going by the known habits of large sites.
    package var feedRefusal: Refusal? {
        if let refusal { return refusal }
        switch status {
        case 403 where address.isOn("reddit.com"), 404 where address.isOn("reddit.com"):
            return .reddit
        case 404 where isFromYouTubeFeed, 500 where isFromYouTubeFeed:
            return Refusal(
                kind: .serverFault,
                reason: "Unless the channel has closed, this is a fault of YouTube's that can last days.")
        case 403 where address.isOn("bsky.app"):
            return Refusal(kind: .refusedRequest, reason: "The account is hidden from those not signed in to Bluesky.")
        case 404 where address.isOn("bsky.app"):
            return Refusal(kind: .refusedRequest, reason: "Bluesky has no such account.")
        case 403 where address.isOn("substack.com"):
            return Refusal(kind: .refusedRequest, reason: "Substack turns away many data centres, and so many VPNs.")
        case 404 where address.path.hasPrefix("/@") && address.path.hasSuffix(".rss"):
            return Refusal(kind: .refusedRequest, reason: "The account has gone, or its server has switched feeds off.")
        case 401:
            return Refusal(kind: .refusedRequest, reason: "The user name and password are missing or wrong.")
        default:
            return nil
        }
    }

    private var isFromYouTubeFeed: Bool {
        address.isOn("youtube.com") && address.path == "/feeds/videos.xml"
    }
}

extension ServiceError {
    /// Makes the error that a response means. Fails for a success.
    package init?(_ response: HTTPResponse, service: Service) {
        self.init(status: response.status, refusal: response.refusal, service: service)
    }

    /// Makes the error that the response to a request for a feed means. Fails for a success.
    package init?(feed response: HTTPResponse, service: Service) {
        self.init(status: response.status, refusal: response.feedRefusal, service: service)
    }

    private init?(status: Int, refusal: Refusal?, service: Service) {
        let message = refusal.map { "\($0.reason) The server answered with status \(status)." }
        self.init(status: status, service: service, message: message)
        kind = refusal?.kind ?? kind
    }
}
