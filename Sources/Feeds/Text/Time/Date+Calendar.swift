import FoundationEssentials
import Glibc

// The C library does the arithmetic, in far less memory than `Calendar`.
extension Date {
    /// The seconds since 1970 that fall in the years 1 to 9999.
    private static let span: ClosedRange<Double> = -62_135_596_800...253_402_300_799

    /// The day and the time in UTC. A date outside the years 1 to 9999 is moved to the nearer end.
    package var utcFields: tm {
        let seconds = timeIntervalSince1970
        let bounded = seconds.isNaN ? 0 : min(max(seconds, Self.span.lowerBound), Self.span.upperBound)
        var time = time_t(bounded.rounded(.down))
        var fields = tm()
        gmtime_r(&time, &fields)
        return fields
    }

    /// The year in UTC.
    package var year: Int {
        Int(utcFields.tm_year) + 1900
    }

    /// The date in UTC and whole seconds, as in `2026-01-31T08:00:00Z`.
    package var iso8601: String {
        var fields = utcFields
        var text = [UInt8](repeating: 0, count: 32)
        let length = strftime(&text, text.count, "%04Y-%m-%dT%H:%M:%SZ", &fields)
        return String(utf8: text.prefix(length))
    }

    /// When a day begins in UTC, or nil if there is no such day.
    package init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
        var fields = tm()
        fields.tm_year = Int32(year - 1900)
        fields.tm_mon = Int32(month - 1)
        fields.tm_mday = Int32(day)
        let time = timegm(&fields)
        // `timegm` turns the 30th of February into a day in March.
        guard fields.tm_mday == day else { return nil }
        self.init(timeIntervalSince1970: TimeInterval(time))
    }
}
