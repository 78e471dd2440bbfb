import Feeds

extension Context {
    /// The cause, the service's own message and the remedy. `noun` is what was wanted.
    func explanation(of error: ServiceError, fetching noun: String) -> [String] {
        if error.kind == .offline, invocation.has(.offline) {
            return ["Nothing was fetched, because of --offline.", "Leave that out to fetch \(noun)."]
        }
        return [error.cause, error.message, error.remedy(now: wiring.scheduler.date)].compactMap { $0 }
    }
}
