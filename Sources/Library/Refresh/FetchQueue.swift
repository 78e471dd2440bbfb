import Feeds
import FoundationEssentials

/// The feeds that wait to be fetched. Handing the transport only what it can start keeps answers from piling up, and
/// leaves it room for what the user asks for meanwhile.
struct FetchQueue {
    static let limitPerHost: Int = 6
    static let overallLimit: Int = 96

    /// These hosts get one request at a time, so that a rate limit falls on the feeds that can best wait.
    var strictHosts: Set<String> = []
    /// Each host's feeds, and the hosts themselves, are in reverse order: the last is the next to start.
    private var waiting: [String: [FeedPlan]] = [:]
    private var hosts: [String] = []
    private var running: [String: Int] = [:]
    private(set) var runningCount: Int = 0

    /// Adds feeds at the front, because the latest request is for the screen that is showing. Of those on one host,
    /// the one that has waited longest is first.
    mutating func add(_ plans: [FeedPlan]) {
        let feedsByHost = Dictionary(grouping: plans, by: \.address.host)
        for host in plans.map(\.address.host).reversed() where waiting[host] == nil {
            hosts.append(host)
            waiting[host] = []
        }
        for (host, feeds) in feedsByHost {
            waiting[host]? += feeds.sorted { $0.waitingSince < $1.waitingSince }.reversed()
        }
    }

    mutating func startNext() -> FeedPlan? {
        guard runningCount < Self.overallLimit, let index = hosts.lastIndex(where: hasRoom) else { return nil }

        let host = hosts[index]
        let plan = waiting[host]?.popLast()
        if waiting[host]?.isEmpty == true {
            waiting[host] = nil
            hosts.remove(at: index)
        }
        running[host, default: 0] += 1
        runningCount += 1
        return plan
    }

    mutating func finish(_ plan: FeedPlan) {
        let count = running[plan.address.host, default: 1] - 1
        running[plan.address.host] = count > 0 ? count : nil
        runningCount -= 1
    }

    /// Takes out the feeds that wait for a host.
    mutating func removeWaiting(on host: String) -> [FeedPlan] {
        hosts.removeAll { $0 == host }
        return waiting.removeValue(forKey: host) ?? []
    }

    private func hasRoom(on host: String) -> Bool {
        running[host, default: 0] < (strictHosts.contains(host) ? 1 : Self.limitPerHost)
    }
}

extension FeedPlan {
    /// A feed that met a rate limit goes ahead of those that the same refresh fetched. It cannot stay at the front for
    /// good, or one feed that is always refused would shut out its host's others.
    fileprivate var waitingSince: Date {
        guard let lastAttempt else { return .distantPast }
        return failure?.isRateLimit == true ? lastAttempt - 60 : lastAttempt
    }
}
