import Feeds
import FoundationEssentials

extension LocalTime {
    private static let weekdays: [String] = [
        "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday",
    ]
    fileprivate static let months: [String] = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]

    /// The time of day, as in "09:42".
    var clock: String {
        [hour, minute].map { $0 < 10 ? "0\($0)" : "\($0)" }.joined(separator: ":")
    }

    /// The day as a heading: "Today", "Yesterday" or "Friday 25 December".
    func dayHeading(seenFrom now: LocalTime) -> String {
        switch now.dayNumber - dayNumber {
        case 0: "Today"
        case 1: "Yesterday"
        default: longDate + otherYear(than: now)
        }
    }

    /// The day, as in "Friday 25 December".
    var longDate: String { "\(weekdayName(after: 0)) \(day) \(Self.months[month - 1])" }

    /// The day of the week that it is so many days later.
    func weekdayName(after days: Int) -> String {
        Self.weekdays[(weekday + days % 7 + 7) % 7]
    }

    /// A recent moment, as in "07:40", "07:40 yesterday" or "07:40 on Tuesday".
    func moment(seenFrom now: LocalTime) -> String {
        switch now.dayNumber - dayNumber {
        case 0: clock
        case 1: "\(clock) yesterday"
        case 2...6: "\(clock) on \(weekdayName(after: 0))"
        default: exactDate(seenFrom: now)
        }
    }

    /// The day and the time, as in "25 Dec, 09:42".
    func exactDate(seenFrom now: LocalTime) -> String {
        "\(day) \(Self.months[month - 1].prefix(3))\(otherYear(than: now)), \(clock)"
    }

    /// The day in six columns, as in "25 Dec", or the year if it is another.
    func shortDate(seenFrom now: LocalTime) -> String {
        year == now.year || now.dayNumber - dayNumber < 180 ? "\(day) \(Self.months[month - 1].prefix(3))" : "\(year)"
    }

    private func otherYear(than now: LocalTime) -> String {
        year == now.year ? "" : " \(year)"
    }
}

extension Date {
    /// The day in UTC, as in "25 Dec 2026".
    var writtenDay: String {
        let fields = utcFields
        return "\(fields.tm_mday) \(LocalTime.months[Int(fields.tm_mon)].prefix(3)) \(year)"
    }
}
