import FoundationEssentials
import Glibc

/// A moment as the user's own clock and calendar show it. The C library knows the time zones, and Foundation's
/// essentials do not.
package struct LocalTime: Hashable, Sendable {
    package let year: Int
    /// January is 1.
    package let month: Int
    package let day: Int
    /// Sunday is 0.
    package let weekday: Int
    package let hour: Int
    package let minute: Int
    /// Counts local days, so that yesterday's is one less than today's.
    package let dayNumber: Int

    package init(_ date: Date) {
        self.init(date, utcOffset: nil)
    }

    /// With an offset, in seconds east of UTC, the clock is another place's.
    package init(_ date: Date, utcOffset: Int?) {
        var seconds =
            Int(exactly: min(max(date, .distantPast), .distantFuture).timeIntervalSince1970.rounded(.down)) ?? 0
        var fields = tm()
        if let utcOffset {
            seconds += utcOffset
            gmtime_r(&seconds, &fields)
        } else {
            localtime_r(&seconds, &fields)
        }
        year = Int(fields.tm_year) + 1_900
        month = Int(fields.tm_mon) + 1
        day = Int(fields.tm_mday)
        weekday = Int(fields.tm_wday)
        hour = Int(fields.tm_hour)
        minute = Int(fields.tm_min)
        dayNumber = Int((Double(seconds + fields.tm_gmtoff) / 86_400).rounded(.down))
    }

    /// When a day begins here, or nil if the calendar has no such day.
    package static func start(ofYear year: Int, month: Int, day: Int) -> Date? {
        guard (1...9_999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
        var fields = tm()
        fields.tm_year = Int32(year - 1_900)
        fields.tm_mon = Int32(month - 1)
        fields.tm_mday = Int32(day)
        fields.tm_isdst = -1
        let seconds = mktime(&fields)
        return fields.tm_mday == day ? Date(timeIntervalSince1970: TimeInterval(seconds)) : nil
    }
}
