import Feeds
import FoundationEssentials

/// The value of `since:` or `before:`.
package enum QueryDate: Hashable, Sendable {
    /// The start of a day in local time.
    case day(Date)
    case ago(TimeInterval)

    static let units: KeyValuePairs<Character, TimeInterval> = ["d": 86_400, "h": 3_600, "w": 604_800]
    private static let dayPattern: String = "0000-00-00"

    /// Reads `2026-12-01`, or a number and a unit such as `2d`.
    package init?(_ text: String) {
        let digits = text.prefix(while: \.isDigit)
        if let count = Double(digits), let unit = Self.units.first(where: { text == "\(digits)\($0.key)" }) {
            self = .ago(count * unit.value)
            return
        }
        let numbers = text.split(separator: "-").compactMap { Int($0) }
        guard Self.pattern(of: text) == Self.dayPattern, numbers.count == 3,
            let start = LocalTime.start(ofYear: numbers[0], month: numbers[1], day: numbers[2])
        else { return nil }
        self = .day(start)
    }

    /// Whether more typing could make a date of this text.
    static func isBegun(by text: String) -> Bool {
        text.allSatisfy(\.isDigit) || (text.count < dayPattern.count && dayPattern.hasPrefix(pattern(of: text)))
    }

    package func date(at now: Date) -> Date {
        switch self {
        case .day(let start): start
        case .ago(let seconds): max(now - seconds, .distantPast)
        }
    }

    private static func pattern(of text: String) -> String {
        String(text.map { $0.isDigit ? "0" : $0 })
    }
}

extension Character {
    var isDigit: Bool { isASCII && isNumber }
}
