/// Why a request got no response. The message names a host and never a whole address, which may hold an API key.
public struct HTTPError: Error, Hashable, Sendable {
    package enum Kind: Hashable, Sendable, CaseIterable {
        case offline
        case unknownHost
        case unreachable
        case badCertificate
        /// Nothing came in time.
        case timedOut
        /// An answer began, and did not end in time.
        case tooSlow
        case reset
        case truncated
        case tooLarge
        /// What came was not HTTP, or would not decompress.
        case malformed
        case tooManyRedirects
        case refusedRedirect
        /// Something public led to this machine or its network.
        case localAddress
        case invalidRequest
    }

    package var kind: Kind
    /// The reason, as a plain sentence.
    public var message: String

    package init(_ kind: Kind, message: String) {
        self.kind = kind
        self.message = message
    }
}
