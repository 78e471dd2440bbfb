import Feeds

/// One thing to change about a followed feed. What no change names stays as it is.
package enum FeedChange: Hashable, Sendable {
    /// Nil gives the feed its publisher's name again.
    case title(String?)
    case folders([[String]])
    case addedFolders([[String]])
    /// The feed keeps its articles. Its password and headers go along only if the server stays the same.
    case address(WebAddress)
    case paused(Bool)
    case hidden(Bool)
    case interval(Duration?)
    case fullText(FeedOptions.FullText)
    case login(Login?)
    /// Changes the user name, and keeps the password.
    case user(String)
    /// Replaces the extra headers, but for the present ones whose names are kept.
    case headers([String: String], keeping: Set<String> = [])

    var concernsServer: Bool {
        switch self {
        case .address, .login, .user, .headers: true
        case .title, .folders, .addedFolders, .paused, .hidden, .interval, .fullText: false
        }
    }
}

/// Why a feed was left as it was.
package enum FeedRefusal: Error, Hashable, Sendable {
    case notFollowed
    /// The new address is, or once was, that of another followed feed.
    case addressTaken(by: String)
    /// The feed is a program's output, or the new address stands for one that is.
    case program
    /// The feed comes through the account, whose server decides where and how it is fetched.
    case synced
}

extension [FeedChange] {
    /// The address that the changes give the feed, with any login that was written in it.
    package var address: WebAddress? {
        for case .address(let address) in reversed() { return address }
        return nil
    }
}
