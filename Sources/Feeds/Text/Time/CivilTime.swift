import Foundation

/// A moment as a Gregorian calendar and a clock show it. Arithmetic does this in far less memory than `Calendar`.
package struct CivilTime: Hashable, Sendable {
    private static let secondsPerDay: Int = 86_400
    /// The seconds since 1970 that fall in the years 1 to 9999.
    private static let span: ClosedRange<Double> = -62_135_596_800...253_402_300_799

    package let year: Int
    /// From 1, for January.
    package let month: Int
    package let day: Int
    package let hour: Int
    package let minute: Int
    package let second: Int
    /// From 1, for Sunday, to 7, as in `Calendar`.
    package let weekday: Int

    /// Reads a date at an offset in seconds east of UTC. One outside the years 1 to 9999 is moved to the nearer end.
    package init(_ date: Date, utcOffset: Int = 0) {
        let local = date.timeIntervalSince1970 + Double(utcOffset)
        let bounded = local.isNaN ? 0 : min(max(local, Self.span.lowerBound), Self.span.upperBound)
        let sinceYearOne = Int(bounded.rounded(.down) - Self.span.lowerBound)
        let (days, seconds) = sinceYearOne.quotientAndRemainder(dividingBy: Self.secondsPerDay)

        var year = days / 366 + 1
        while Self.days(before: year + 1) <= days {
            year += 1
        }
        var month = 1
        var daysLeft = days - Self.days(before: year)
        while daysLeft >= Self.length(ofMonth: month, in: year) {
            daysLeft -= Self.length(ofMonth: month, in: year)
            month += 1
        }

        self.year = year
        self.month = month
        day = daysLeft + 1
        hour = seconds / 3600
        minute = seconds / 60 % 60
        second = seconds % 60
        // The year 1 began on a Monday.
        weekday = (days + 1) % 7 + 1
    }

    /// When a day begins in UTC, or nil if there is no such day.
    static func midnight(year: Int, month: Int, day: Int) -> Date? {
        guard (1...9999).contains(year), (1...12).contains(month), (1...length(ofMonth: month, in: year)).contains(day)
        else { return nil }
        let earlierMonths = (1..<month).reduce(0) { $0 + length(ofMonth: $1, in: year) }
        let days = days(before: year) + earlierMonths + day - 1
        return Date(timeIntervalSince1970: span.lowerBound + Double(days * secondsPerDay))
    }

    private static func days(before year: Int) -> Int {
        let years = year - 1
        return years * 365 + years / 4 - years / 100 + years / 400
    }

    private static func length(ofMonth month: Int, in year: Int) -> Int {
        switch month {
        case 2: days(before: year + 1) - days(before: year) == 366 ? 29 : 28
        case 4, 6, 9, 11: 30
        default: 31
        }
    }
}
