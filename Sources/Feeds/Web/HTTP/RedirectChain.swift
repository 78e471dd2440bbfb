/// A request on its way through redirects. libcurl could follow them, but it would hand API keys to any host.
struct RedirectChain: Sendable {
    /// The most redirects that one request follows.
    static let limit: Int = 10
    /// A podcast's file often lies behind a long line of counters.
    static let downloadLimit: Int = 20

    private static let permanentStatuses: Set<Int> = [301, 308]
    private static let temporaryStatuses: Set<Int> = [302, 303, 307]
    /// The only headers that go on to another origin: any other might be a credential.
    private static let harmlessHeaders: Set<String> = [
        "accept", "accept-language", "if-modified-since", "if-none-match", "if-range", "range",
        "user-agent",
    ]

    private(set) var attempt: Attempt
    private var count: Int = 0
    private var isPermanent: Bool = true

    var hasMovedPermanently: Bool {
        count > 0 && isPermanent
    }

    private var request: HTTPRequest {
        get { attempt.request }
        set { attempt.request = newValue }
    }

    init(_ request: HTTPRequest) {
        attempt = Attempt(request: request, trustsContentEncoding: request.receiver == nil)
        takeLoginFromAddress()
    }

    /// The chain one step further, or nil when the response is the final one.
    func following(_ reply: Attempt.Reply) throws(HTTPError) -> RedirectChain? {
        let response = reply.response
        let isPermanent = Self.permanentStatuses.contains(response.status)
        guard isPermanent || Self.temporaryStatuses.contains(response.status),
            let location = response.headers["Location"], request.body == nil
        else { return nil }

        let host = request.address.host
        let limit = request.receiver == nil ? Self.limit : Self.downloadLimit
        guard count < limit else {
            let message = "\(host) redirects in a loop, or more than \(limit) times."
            throw HTTPError(.tooManyRedirects, message: message)
        }
        guard let target = request.address.resolving(location) else {
            throw HTTPError(.refusedRedirect, message: "\(host) redirects to something that is not a web address.")
        }

        var next = self
        next.count += 1
        // An address that needs a login of its own cannot take the old one's place without it.
        next.isPermanent = self.isPermanent && isPermanent && (target.login ?? request.login) == request.login
        next.attempt.cookies = reply.cookies
        next.request.reach = response.onwardReach
        if !request.address.origin.sharesLogin(with: target.origin) {
            next.request.login = nil
        }
        next.request.address = target
        if target.origin != request.address.origin {
            try next.dropCredentials(leaving: host)
        }
        next.takeLoginFromAddress()
        return next
    }

    /// No response or message can then show the login.
    private mutating func takeLoginFromAddress() {
        let (address, login) = (request.address, request.login)
        request.login = address.login ?? login
        request.address = address.withoutLogin
    }

    private mutating func dropCredentials(leaving host: String) throws(HTTPError) {
        request.headers = request.headers.filter { Self.harmlessHeaders.contains($0.key.lowercased()) }
        request.extraHeaders = [:]

        // A server that redirects often copies the query, with the API key, into the new address.
        guard let secret = request.secret else { return }
        request.address.queryItems.removeAll { secret.appears(in: $0) }
        if secret.appears(in: request.address.text) {
            throw HTTPError(.refusedRedirect, message: "\(host) redirects to another server, which would see the key.")
        }
    }
}
