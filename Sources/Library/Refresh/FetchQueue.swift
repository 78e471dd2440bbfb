/// The feeds that wait to be fetched. Handing the transport only what it can start keeps answers from piling up, and
/// leaves it room for what the user asks for meanwhile.
struct FetchQueue {
    static let limitPerHost: Int = 6
    static let overallLimit: Int = 96

    /// Each host's feeds, and the hosts themselves, are in reverse order: the last is the next to start.
    private var waiting: [String: [FeedPlan]] = [:]
    private var hosts: [String] = []
    private var running: [String: Int] = [:]
    private(set) var runningCount: Int = 0

    /// Adds feeds at the front, because the latest request is for the screen that is showing.
    mutating func add(_ plans: [FeedPlan]) {
        for plan in plans.reversed() {
            if waiting[plan.address.host] == nil { hosts.append(plan.address.host) }
            waiting[plan.address.host, default: []].append(plan)
        }
    }

    mutating func startNext() -> FeedPlan? {
        guard runningCount < Self.overallLimit,
            let index = hosts.lastIndex(where: { running[$0, default: 0] < Self.limitPerHost })
        else { return nil }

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
}
