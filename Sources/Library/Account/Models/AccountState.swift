import FoundationEssentials

/// How far the library and the account's server agree.
package struct AccountState: Equatable, Sendable {
    package let account: Account
    package let lastSync: Date?
    /// Why the last attempt failed, with the remedy.
    package let failure: String?
    package let syncedFeedCount: Int
    package let localFeeds: [LocalFeed]
    package let waitingMarks: Int
    /// How many feeds are still to be uploaded, renamed or moved.
    package let waitingFeeds: Int
    /// How many feeds are still to be removed from the server, apart from those that are held.
    package let waitingRemovals: Int
    package let held: HeldRemovals

    package var waitingCount: Int { waitingMarks + waitingFeeds + waitingRemovals }
}

/// A followed feed that the server does not have, and that is fetched from here.
package struct LocalFeed: Equatable, Sendable {
    package let name: String
    package let reason: String
}

/// The names of feeds that went from one side in such numbers that the user must say whether they go from the other.
package struct HeldRemovals: Equatable, Sendable {
    /// These are followed here, and the server no longer lists them.
    package let missing: [String]
    /// These were unfollowed here, and the server still has them.
    package let unfollowed: [String]

    package var count: Int { missing.count + unfollowed.count }

    /// Whether so many feeds going at once could be a mistake.
    static func areMany(_ count: Int, of total: Int) -> Bool {
        count >= 5 || (count >= 3 && count * 2 > total)
    }
}
