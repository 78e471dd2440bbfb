/// Judges a transfer by the address that it really connects to, since any name can stand for a local one.
struct ConnectionGuard {
    private let reach: Reach
    private let isReplayed: Bool
    private let proxyPort: Int?
    private var hasBarred: Bool = false
    private var hasAdmitted: Bool = false
    /// Whether the server is local. Behind a proxy or the replay server only its name can tell.
    private(set) var isServerLocal: Bool

    /// Whether the transfer failed for want of an address that it may use.
    var hasBarredAll: Bool { hasBarred && !hasAdmitted }

    init(for request: HTTPRequest, proxyPort: Int?) {
        reach = request.reach
        isReplayed = request.isReplayed
        self.proxyPort = proxyPort
        isServerLocal = request.address.origin.isLocal
    }

    /// Whether the transfer may use a connection. `ownAddress` is this end's, once there is one.
    mutating func admits(peer: String, port: Int, ownAddress: String? = nil) -> Bool {
        if !isReplayed, port != proxyPort {
            isServerLocal = peer == ownAddress || IPAddress(peer)?.isLocal ?? true
            if isServerLocal, reach == .publicOnly {
                // A connection that is barred once it is open ends the transfer. Before that, the next address is tried.
                (hasBarred, hasAdmitted) = (true, hasAdmitted && ownAddress == nil)
                return false
            }
        }
        hasAdmitted = true
        return true
    }
}
