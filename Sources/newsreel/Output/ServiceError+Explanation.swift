import Feeds
import FoundationEssentials

extension ServiceError {
    /// The cause, the service's own message and the remedy. `noun` is what was wanted.
    func explanation(fetching noun: String, isOffline: Bool, now: Date) -> [String] {
        if kind == .offline, isOffline {
            return ["Nothing was fetched, because of --offline.", "Leave that out to fetch \(noun)."]
        }
        return [cause, message, remedy(now: now)].compactMap { $0 }
    }
}
