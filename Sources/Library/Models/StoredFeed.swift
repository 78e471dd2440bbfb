import Feeds
import FoundationEssentials

/// A feed that the library knows, followed or not.
package struct StoredFeed: Identifiable, Hashable, Sendable {
    private static let quietTime: TimeInterval = 90 * 86_400

    /// The id of the address that the feed was first known by. It stays the same after the feed moves.
    package var id: FeedID
    /// The ids of every address that the feed has had.
    package var knownIDs: Set<FeedID>
    package var address: WebAddress
    /// The user's name for the feed, else the catalogue's, else its own, else its host.
    package var title: String
    package var site: WebAddress?
    package var summary: String?
    package var folders: [[String]]
    package var isFollowed: Bool
    package var unread: Int
    package var lastSuccess: Date?
    /// Why the last attempt failed, if it did.
    package var failure: ServiceError?
    package var options: FeedOptions
    /// The name that the user gave the feed, if any.
    package var givenTitle: String?
    /// The name that the feed has without that.
    package var publishedTitle: String
    var hasTitle: Bool
    var login: Login?
    var headers: ExtraHeaders?
    /// Whether the feed comes through the account.
    package var isSynced: Bool
    /// The date of its newest article.
    package var newest: Date?

    /// The user name of the feed's login. With no password it is a token, and as secret as one.
    package var user: String? { login?.user }
    package var hasPassword: Bool { login?.password.isEmpty == false }
    package var headerNames: [String] { headers?.fields(for: address).keys.sorted() ?? [] }

    /// The feed as a subscription list holds it.
    package var listed: ListedFeed {
        ListedFeed(address: address, title: hasTitle ? title : nil, site: site, folders: folders)
    }

    /// The feed as another reader needs it, with any password in its address.
    package var exported: ListedFeed {
        var feed = listed
        feed.address = login.map(address.adding) ?? address
        return feed
    }

    /// Whether the feed works, but has had nothing new for so long that it may have been given up.
    package func isQuiet(at now: Date) -> Bool {
        failure == nil && !options.isPaused && newest.map { now.timeIntervalSince($0) > Self.quietTime } == true
    }

    /// The secrets that these changes leave behind by giving the feed another server, if they leave any.
    package func secretsLeftBehind(by changes: [FeedChange]) -> ForgottenSecrets? {
        guard let target = changes.address, target.origin != address.origin else { return nil }
        var after = FeedSubscription(feedID: id, login: login, headers: headers)
        after.apply(changes, at: address)
        let losesLogin = hasPassword ? after.login?.password.isEmpty != false : login != nil && after.login == nil
        let losesHeaders = headerNames.contains { after.headers?.fields(for: target)[$0] == nil }
        return losesLogin || losesHeaders ? ForgottenSecrets(hasPassword: losesLogin, hasHeaders: losesHeaders) : nil
    }
}

/// What a feed does not take to another server.
package struct ForgottenSecrets: Sendable, CustomStringConvertible {
    package let hasPassword: Bool
    package let hasHeaders: Bool

    /// A phrase such as "password and headers".
    package var description: String {
        ((hasPassword ? ["password"] : []) + (hasHeaders ? ["headers"] : [])).enumeration
    }
}

/// The outcome of following some feeds.
package struct FollowResult: Sendable {
    /// How many were not followed before.
    package var added: Int
    /// The address by which each feed is followed, which may be spelled otherwise than the one given.
    package var addresses: [WebAddress]
    package var undo: Undo
}
