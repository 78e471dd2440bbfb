import FoundationEssentials

/// What a server answered, after any redirects.
public struct HTTPResponse: Hashable, Sendable {
    public var status: Int
    public var headers: HTTPHeaders
    /// The body, already decompressed.
    public var body: Data
    /// Where the answer came from in the end, without any user name and password.
    public var address: WebAddress
    /// Whether there were redirects and every one was permanent, so that `address` can replace the one asked for.
    public var hasMovedPermanently: Bool = false
    /// The reach of any address that the answer names, which is public unless its server is local.
    package var onwardReach: Reach
    /// Whether the body ends only by the connection's closing, so that a break looks just like its end.
    package var endsByClosing: Bool = false
    /// The body's part of the transport's budget, if the request asked to keep it.
    package var share: ByteBudget.Share?

    /// Whether the status is in the 200s.
    public var isSuccess: Bool {
        (200..<300).contains(status)
    }

    package init(status: Int, headers: [String: String] = [:], body: Data, address: WebAddress) {
        self.status = status
        self.headers = HTTPHeaders(headers)
        self.body = body
        self.address = address
        onwardReach = address.origin.isLocal ? .anywhere : .publicOnly
    }

    /// When the `Retry-After` header, in either of its forms, allows another request.
    package func retryDate(now: Date) -> Date? {
        guard let value = headers["Retry-After"]?.trimmed.nonEmpty else { return nil }
        guard value.utf8.allSatisfy(\.isDigit) else { return Date(httpDate: value) }
        return TimeInterval(value).map { now + $0 }
    }
}
