import Feeds
import FoundationEssentials
import Library

extension AccountState {
    /// What the screens and the commands say of an account, each with its label.
    package func facts(at now: Date) -> [(label: String, text: String)] {
        let local = localFeeds.isEmpty ? "" : ", and \(localFeeds.count.grouped) on this machine only"
        return [
            ("Server", "\(account.name) at \(account.address.text)"),
            ("User", account.user),
            ("Last sync", age(at: now)),
            ("Feeds", "\(syncedFeedCount.grouped) synced\(local)"),
            ("Waiting", waiting),
        ]
    }

    func summary(at now: Date) -> String {
        "Last sync: \(age(at: now)). Waiting: \(waiting)."
    }

    private func age(at now: Date) -> String {
        lastSync.map { Age(of: $0, at: now).long } ?? "never"
    }

    private var waiting: String {
        let feedChanges = waitingCount - waitingMarks
        let changes = [
            waitingMarks > 0 ? waitingMarks.counting("mark") : nil,
            feedChanges > 0 ? feedChanges.counting("change to a feed", "changes to feeds") : nil,
        ]
        return changes.compactMap(\.self).enumeration.nonEmpty ?? "nothing"
    }

    /// What has to be put to the user before the held feeds go, or nothing if none is held.
    package var heldSentences: [String] {
        let missing = "\(account.name) no longer lists \(held.missing.count.counting("feed")) that you follow here"
        let unfollowed = "You unfollowed \(held.unfollowed.count.counting("feed")) that \(account.name) still has"
        return [(missing, held.missing), (unfollowed, held.unfollowed)].filter { !$1.isEmpty }.map {
            "\($0): \($1.abridged)."
        }
    }
}

extension [String] {
    /// The first few names, and how many more there are.
    package var abridged: String {
        let shown = prefix(count > 6 ? 5 : 6).map { $0.shortened(to: 40) }
        return (shown + (count > shown.count ? ["\((count - shown.count).grouped) more"] : [])).enumeration
    }
}
