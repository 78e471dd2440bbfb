/// Where a request may lead. What is local is this machine and its network.
package enum Reach: Hashable, Sendable {
    /// The user chose the address, or something local named it.
    case anywhere
    /// Something public named the address, so it must not be local, by its name or by what that stands for.
    case publicOnly

    /// The reach of an address in an article. `feedHost` is nil for an article that a service gave.
    package init(of address: WebAddress, namedByFeedOn feedHost: String?) {
        self = feedHost == address.host || feedHost?.isLocalHost == true ? .anywhere : .publicOnly
    }

    /// The reach of an address that a page names, which is never more than the page's own.
    package func onward(from page: WebAddress, to target: WebAddress) -> Reach {
        self == .anywhere ? Reach(of: target, namedByFeedOn: page.host) : .publicOnly
    }
}

extension Article {
    /// The `feedHost` for a body that came from the article's page. A public page gains nothing by a local feed's link.
    package var pageFeedHost: String? {
        guard let link, !link.origin.isLocal, feedHost?.isLocalHost == true else { return feedHost }
        return link.host
    }
}

extension String {
    fileprivate var isLocalHost: Bool {
        Origin(isSecure: false, host: self, port: Origin.usualPort(isSecure: false)).isLocal
    }
}

extension HTTPError {
    init(localHost host: String) {
        self.init(
            .localAddress, message: "\(host) is on this machine or its network, where a public site may not lead.")
    }
}
