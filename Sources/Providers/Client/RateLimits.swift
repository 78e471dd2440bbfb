import Feeds
import FoundationEssentials
import Synchronization

/// Remembers which services have asked to be left alone, across restarts and between processes.
final class RateLimits: Sendable {
    struct Pause: Sendable {
        var end: Date
        var message: String?
    }

    /// Bounds the harm of a wild `Retry-After`, or of a clock that was wrong.
    static let longestPause: Duration = .days(1)

    private let store: DiskCache?
    /// The pauses in memory, which serve when there is no disk or it cannot be written.
    private let pauses: Mutex<[String: Pause]> = Mutex([:])

    init(store: DiskCache?) {
        self.store = store
    }

    func pause(for account: String, now: Date) -> Pause? {
        let remembered = pauses.withLock { $0[account] }
        let stored = store?.entry(for: account).map { entry in
            Pause(end: entry.date, message: String(decoding: entry.data, as: UTF8.self).nonEmpty)
        }
        return [remembered, stored].compactMap(\.self).first { pause in
            pause.end > now && pause.end <= now + Self.longestPause.timeInterval
        }
    }

    func begin(_ pause: Pause, for account: String) {
        pauses.withLock { $0[account] = pause }
        store?.store(DiskCache.Entry(data: Data((pause.message ?? "").utf8), date: pause.end), for: account)
    }
}
