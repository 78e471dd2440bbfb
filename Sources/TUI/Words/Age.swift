import Feeds
import FoundationEssentials

/// How long ago something was, in its largest whole unit.
package struct Age {
    private struct Unit {
        var seconds: TimeInterval
        var symbol: String
        var name: String
    }

    private static let units: [Unit] = [
        Unit(seconds: 365 * 86_400, symbol: "y", name: "year"),
        Unit(seconds: 30.5 * 86_400, symbol: "mo", name: "month"),
        Unit(seconds: 86_400, symbol: "d", name: "day"),
        Unit(seconds: 3_600, symbol: "h", name: "hour"),
        Unit(seconds: 60, symbol: "m", name: "minute"),
    ]

    private let unit: Unit?
    private let count: Int

    package init(of date: Date, at now: Date) {
        let seconds = now.timeIntervalSince(date)
        unit = Self.units.first { seconds >= $0.seconds }
        count = unit.flatMap { Int(exactly: (seconds / $0.seconds).rounded(.down)) } ?? 0
    }

    /// The age in short, as in "18m".
    var short: String { unit.map { "\(count)\($0.symbol)" } ?? "now" }
    /// The age in full, as in "18 minutes ago".
    package var long: String { unit.map { "\(count.counting($0.name)) ago" } ?? "just now" }
}

extension Frame {
    mutating func describeAge(of date: Date) -> String {
        expire(after: .seconds(60))
        return Age(of: date, at: now).long
    }
}
