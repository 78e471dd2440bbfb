import FoundationEssentials
import Library
import Sync
import TUI

extension AccountState {
    /// The question about the held feeds, and how to answer it.
    var question: [String] {
        guard held.count > 0 else { return [] }
        return heldSentences + [
            "To remove them from both sides: newsreel account confirm", "To keep them on both: newsreel account keep",
        ]
    }

    func report(at now: Date) -> String {
        let trouble = [("Failure", failure), ("Warning", account.warning)].compactMap { label, text in
            text.map { (label, $0) }
        }
        let lines = (facts(at: now).map { ($0.label, $0.text) } + trouble).map { $0.padded(to: 11) + $1 }
        let local = localFeeds.map { "\($0.name) stays on this machine. \($0.reason)" }
        return [lines, question, local].filter { !$0.isEmpty }
            .map { $0.map { $0.printable + "\n" }.joined() }
            .joined(separator: "\n")
    }

    var json: JSONObject {
        [
            "kind": account.kind.rawValue, "url": account.address.text, "user": account.user,
            "last_sync": lastSync?.iso8601, "failure": failure, "feeds": syncedFeedCount, "waiting": waitingCount,
            "held": JSONList(elements: held.missing + held.unfollowed),
            "local": JSONList(elements: localFeeds.map { ["name": $0.name, "reason": $0.reason] as JSONObject }),
        ]
    }
}
