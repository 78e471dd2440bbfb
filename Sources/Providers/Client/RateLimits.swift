import Feeds
import FoundationEssentials
import Synchronization

/// Remembers which servers have asked to be left alone, and what is spent of a quota, across restarts and between
/// processes. Only the initialiser is safe on the main thread.
package final class RateLimits: Sendable {
    package struct Pause: Sendable {
        var end: Date
        var message: String?
    }

    /// Bounds the harm of a wild `Retry-After`, or of a clock that was wrong.
    private static let longestPause: Duration = .days(1)

    private let store: DiskCache?
    /// The pauses in memory, which serve when there is no disk or it cannot be written.
    private let pauses: Mutex<[String: Pause]> = Mutex([:])
    /// Likewise, when each account's latest requests were sent.
    private let requests: Mutex<[String: [Date]]> = Mutex([:])

    package init(cacheFolder: URL?) {
        store = cacheFolder.map { DiskCache(folder: $0.appending(path: "limits"), sizeLimit: 1 << 20) }
    }

    package func pause(for account: String, now: Date) -> Pause? {
        let remembered = pauses.withLock { $0[account] }
        let stored = store?.entry(for: account).map { entry in
            Pause(end: entry.date, message: String(decoding: entry.data, as: UTF8.self).nonEmpty)
        }
        return [remembered, stored].compactMap(\.self).first { pause in
            pause.end > now && pause.end <= now + Self.longestPause.timeInterval
        }
    }

    @discardableResult
    package func beginPause(for account: String, until asked: Date, message: String? = nil, now: Date) -> Pause {
        let pause = Pause(end: min(asked, now + Self.longestPause.timeInterval), message: message)
        pauses.withLock { $0[account] = pause }
        store?.store(DiskCache.Entry(data: Data((message ?? "").utf8), date: pause.end), for: account)
        return pause
    }

    /// Counts one request against the quota, or else says how long it has to wait.
    func spend(_ quota: Quota, for account: String, now: Date) -> Pause? {
        let (key, window) = ("\(account) requests", Quota.window.timeInterval)
        return requests.withLock { requests in
            let stored = store?.entry(for: key).flatMap { try? JSONDecoder().decode([Date].self, from: $0.data) }
            let records = [stored ?? [], requests[account] ?? []].map { dates in
                dates.filter { abs(now.timeIntervalSince($0)) < window }
            }
            let recent = records.max { $0.count < $1.count } ?? []
            if recent.count >= quota.requests, let oldest = recent.min() {
                return Pause(end: oldest + window, message: quota.message)
            }
            requests[account] = recent + [now]
            if let data = try? JSONEncoder().encode(recent + [now]) {
                store?.store(DiskCache.Entry(data: data, date: now), for: key)
            }
            return nil
        }
    }
}
