import Feeds

/// Names the stored rows of one feed, or of one of a service's lists.
package struct FeedID: Hashable, Sendable {
    let text: String

    /// The id is the same for every spelling of the address. A user with no password names a second account there.
    package init(_ address: WebAddress) {
        let account = address.login.flatMap { $0.password.isEmpty ? $0.user + "@" : nil } ?? ""
        text = "//" + account + address.feedIdentity
    }

    package init(named name: String) {
        text = name
    }

    /// Reads `feeds.key`, which is an address or a list's name.
    package init(key: String) {
        self = WebAddress(key).map(FeedID.init) ?? FeedID(named: key)
    }
}
