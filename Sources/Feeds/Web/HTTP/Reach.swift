/// Where a request may lead. What is local is this machine and its network.
package enum Reach: Hashable, Sendable {
    /// The user chose the address, or something local named it.
    case anywhere
    /// Something public named the address, so it must not be local, by its name or by what that stands for.
    case publicOnly

    /// The reach of an address in an article. `feedHost` is nil for an article that a service gave.
    package init(of address: WebAddress, namedByFeedOn feedHost: String?) {
        guard let feedHost else {
            self = .publicOnly
            return
        }
        let feed = Origin(isSecure: false, host: feedHost, port: Origin.usualPort(isSecure: false))
        self = feedHost == address.host || feed.isLocal ? .anywhere : .publicOnly
    }
}

extension HTTPError {
    init(localHost host: String) {
        self.init(
            .localAddress, message: "\(host) is on this machine or its network, where a public site may not lead.")
    }
}
