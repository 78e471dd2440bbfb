import FoundationEssentials

/// A request and its limits.
public struct HTTPRequest: Hashable, Sendable {
    public var address: WebAddress
    /// The header fields. A redirect to another origin drops any that could be a credential.
    public var headers: [String: String]
    /// How long each transfer may take, counted from when it leaves the queue.
    public var timeout: Duration
    /// The most bytes that the body may have after decompression.
    public var bodyLimit: Int
    /// What to POST. A request without it is a GET. A POST follows no redirect, because its body may hold a password.
    package var body: Data?
    /// The API key that the request carries, which no redirect may take to another origin.
    package var secret: Secret?
    /// What to answer if the server asks who is calling. No redirect may take it to another server.
    package var login: Login?
    /// The user's own header fields, which replace any of the same name. No redirect takes one to another origin.
    package var extraHeaders: [String: String] = [:]
    /// Where the first address may lead. A redirect has the reach of the server that gave it.
    package var reach: Reach = .anywhere
    /// Whether the body goes on counting against the transport's budget for as long as the response's `share` is kept.
    package var keepsShare: Bool = false
    /// What takes a successful body just as it is sent, whatever its size. `timeout` then limits only a silence.
    /// A transport that stands in for the network may pass it over, and give the body in the response.
    package var receiver: BodyReceiver?
    /// The server that stands in for the web.
    var replayServer: WebAddress?

    var isReplayed: Bool { replayServer != nil && !address.isLoopback }

    /// The address that is really contacted.
    package var destination: WebAddress {
        guard let replayServer, isReplayed else { return address }
        var destination = replayServer
        let root = replayServer.path.hasSuffix("/") ? replayServer.path : replayServer.path + "/"
        destination.parts.path = root + address.origin.hostAndPort + address.path
        destination.parts.query = address.parts.query
        return destination
    }

    public init(
        _ address: WebAddress, headers: [String: String] = [:], timeout: Duration = .seconds(30),
        bodyLimit: Int = 32 << 20
    ) {
        self.address = address
        self.headers = headers
        self.timeout = timeout
        self.bodyLimit = bodyLimit
    }
}
