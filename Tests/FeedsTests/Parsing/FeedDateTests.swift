import Feeds
import Foundation
import Testing

struct FeedDateTests {
    @Test(arguments: [
        "Tue, 03 Nov 2026 14:05:00 GMT", "Tue, 3 Nov 26 09:05 EST", "TUESDAY, 03-NOV-26 07:05:00 PDT",
        "3 Nov 2026 19:35:00 +05:30", "Tue Nov 03 2026 15:05:00 GMT+0100 (CET)", "Tue Nov  3 09:05:00 -0500 2026",
        "November 3rd, 2026 at 2:05 p.m.", "Nov 3, 2026 - 2:05 PM", "mar., 03 nov. 2026 15h05 CET",
        "Di, 03. November 2026 16:05:00 MESZ", "3 de noviembre de 2026, 11:05 -03", "Вт, 03 ноя 2026 17:05:00 MSK",
        "wt., 03 lis 2026 14:05:00 Z", "2026年11月3日 23:05 JST", "2026-11-03T14:05:00.123456Z",
        "2026-11-03 09:05:00-0500", "2026/11/3 14:05", "03.11.2026 14:05", "20261103T140500Z", "1793714700",
        "Tue, 03 Nov 2026 06:05:00 America/Los_Angeles", "2026-11-03T19:35 Asia/Kolkata", "3 Nov 2026 9:05 Etc/GMT+5",
        "2026-11-03T15:05+01:00[Asia/Tokyo]", "2026-11-03 14:05 Mars/Olympus",
        "2026-11-03 15:05:00.5 +0100 CET m=+0.01",
    ])
    func oneMomentInManySpellings(text: String) throws {
        #expect(try date(text) == "2026-11-03T14:05:00Z")
    }

    @Test(arguments: [
        ("2026-11-03", "2026-11-03T00:00:00Z"), ("1 Jan 99 12:00 AM", "1999-01-01T00:00:00Z"),
        ("Seg, 07 Set 2026 24:00:00", "2026-09-08T00:00:00Z"), ("25/12/2026", "2026-12-25T00:00:00Z"),
        ("12/25/2026", "2026-12-25T00:00:00Z"), ("1 Jan 2999", "2999-01-01T00:00:00Z"), ("01/02/2026", nil),
        ("30 Feb 2026", nil), ("0001-01-01T00:00:00Z", nil), ("yesterday", nil),
        ("2026-03-03+01:00", "2026-03-02T23:00:00Z"), ("2026-03-03-05:00", "2026-03-03T05:00:00Z"),
        ("3 Mar 2026 +0530", "2026-03-02T18:30:00Z"), ("2026-03-03-08:15", "2026-03-03T08:15:00Z"),
        ("2026-03-29 00:30 Europe/London", "2026-03-29T00:30:00Z"),
        ("2026-03-29 02:30 Europe/London", "2026-03-29T01:30:00Z"),
        ("2026-01-05 08:00 america/los_angeles", "2026-01-05T16:00:00Z"),
        ("1 Jan 2026 99999999999999999999:00", nil),
    ])
    func edges(text: String, expected: String?) throws {
        #expect(try date(text) == expected)
    }

    private func date(_ text: String) throws -> String? {
        try ParsedItem.rss("<title>T</title><pubDate>\(text)</pubDate>")?.date?.iso8601
    }
}
