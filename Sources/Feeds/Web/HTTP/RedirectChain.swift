/// A request on its way through redirects. libcurl could follow them, but it would hand API keys to any host.
struct RedirectChain: Sendable {
    /// The most redirects that one request follows.
    static let limit: Int = 10

    private static let permanentStatuses: Set<Int> = [301, 308]
    private static let temporaryStatuses: Set<Int> = [302, 303, 307]
    /// The only headers that go on to another origin: any other might be a credential.
    private static let harmlessHeaders: Set<String> = [
        "accept", "accept-language", "if-modified-since", "if-none-match", "user-agent",
    ]

    private(set) var request: HTTPRequest
    private var count: Int = 0
    private var isPermanent: Bool = true

    var hasMovedPermanently: Bool {
        count > 0 && isPermanent
    }

    init(_ request: HTTPRequest) {
        self.request = request
    }

    /// The chain one step further, or nil when the response is the final one.
    func following(_ response: HTTPResponse) throws(HTTPError) -> RedirectChain? {
        let isPermanent = Self.permanentStatuses.contains(response.status)
        guard isPermanent || Self.temporaryStatuses.contains(response.status),
            let location = response.headers["Location"]
        else { return nil }

        let host = request.address.host
        guard count < Self.limit else {
            let message = "\(host) redirects in a loop, or more than \(Self.limit) times."
            throw HTTPError(.tooManyRedirects, message: message)
        }
        guard let target = request.address.resolving(location) else {
            throw HTTPError(.refusedRedirect, message: "\(host) redirects to something that is not a web address.")
        }

        var next = self
        next.count += 1
        next.isPermanent = self.isPermanent && isPermanent
        next.request.address = target
        if target.origin != request.address.origin {
            try next.dropCredentials(leaving: host)
        }
        return next
    }

    private mutating func dropCredentials(leaving host: String) throws(HTTPError) {
        request.headers = request.headers.filter { Self.harmlessHeaders.contains($0.key.lowercased()) }

        // A server that redirects often copies the query, with the API key, into the new address.
        guard let secret = request.secret else { return }
        request.address.queryItems.removeAll { secret.appears(in: $0) }
        if secret.appears(in: request.address.text) {
            throw HTTPError(.refusedRedirect, message: "\(host) redirects to another server, which would see the key.")
        }
    }
}
