import Feeds
import Foundation
import Testing

struct DateTests {
    @Test(
        arguments: [
            ("2026-01-31T08:00:00Z", "2026-01-31T08:00:00Z"), ("2026-01-31T08:00:00.9876543Z", "2026-01-31T08:00:00Z"),
            ("2026-01-31T08:00:00+00:00", "2026-01-31T08:00:00Z"), ("2026-01-01 01:00+0530", "2025-12-31T19:30:00Z"),
            ("2024-02-29t23:00:00-02", "2024-03-01T01:00:00Z"), ("0001-01-01", "0001-01-01T00:00:00Z"),
            ("", nil), ("2026-02-29", nil), ("2026-13-01", nil), ("2026-01-31T24:00Z", nil),
            ("2026-01-31T08:00Zx", nil),
        ] as [(String, String?)])
    func reads(text: String, expected: String?) {
        #expect(Date(iso8601: text)?.iso8601 == expected)
    }

    @Test func agreesWithTheCLibrary() {
        let disagreements = stride(from: -5_000_000_000, to: 15_000_000_000, by: 3_000_017).filter { seconds in
            var (local, parts) = (seconds + 3600, tm())
            gmtime_r(&local, &parts)
            let date = Date(timeIntervalSince1970: TimeInterval(seconds))
            let time = CivilTime(date, utcOffset: 3600)
            let ours = [
                time.year - 1900, time.month - 1, time.day, time.hour, time.minute, time.second, time.weekday - 1,
            ]
            let theirs = [
                parts.tm_year, parts.tm_mon, parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec, parts.tm_wday,
            ]
            return ours != theirs.map { Int($0) } || Date(iso8601: date.iso8601) != date
        }
        #expect(disagreements.isEmpty)
    }

    @Test func wildDatesAreBounded() {
        let years = [Double.infinity, -1e300, .nan].map { CivilTime(Date(timeIntervalSince1970: $0)).year }
        #expect(years == [9999, 1, 1970])
    }
}
