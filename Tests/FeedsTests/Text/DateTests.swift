import Feeds
import Foundation
import Testing

struct DateTests {
    @Test(
        arguments: [
            ("2026-01-31T08:00:00Z", "2026-01-31T08:00:00Z"), ("2026-01-31T08:00:00.9876543Z", "2026-01-31T08:00:00Z"),
            ("2026-01-31T08:00:00+00:00", "2026-01-31T08:00:00Z"), ("2026-01-01 01:00+0530", "2025-12-31T19:30:00Z"),
            ("2024-02-29t23:00:00-02", "2024-03-01T01:00:00Z"), ("2026-01-31T08:00", "2026-01-31T08:00:00Z"),
            ("", nil), ("2026-02-29", nil), ("2026-13-01", nil), ("2026-04-31", nil), ("0001-01-01T00:00:00Z", nil),
        ] as [(String, String?)])
    func reads(text: String, expected: String?) {
        #expect(Date(feedDate: text)?.iso8601 == expected)
    }

    @Test func whatIsPrintedReadsBack() {
        let dates = stride(from: -5e9, to: 15e9, by: 3_000_017).map(Date.init(timeIntervalSince1970:))
        #expect(dates.filter { Date(feedDate: $0.iso8601) != $0 } == [])
    }

    @Test func wildDatesAreBounded() {
        let texts = [Double.infinity, -1e300, .nan].map { Date(timeIntervalSince1970: $0).iso8601 }
        #expect(texts == ["9999-12-31T23:59:59Z", "0001-01-01T00:00:00Z", "1970-01-01T00:00:00Z"])
    }
}
