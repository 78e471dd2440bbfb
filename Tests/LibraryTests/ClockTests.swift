import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Library

/// One library, used now with the right time and now with a wrong one.
@MainActor
struct ClockTests {
    private static let yesterday: String = "Wed, 14 Jan 2026 08:00:00 GMT"

    private let folder: TemporaryFolder
    private let right: Rig

    init() throws {
        folder = try TemporaryFolder()
        right = Rig(file: folder.url.appending(path: "library.sqlite"))
    }

    @Test func aSlowClockNeitherMisdatesNorPrunes() throws {
        let slow = rig(daysAhead: -365)
        try publish([.article("Dated", date: Self.yesterday), .article("Brief")], on: slow)
        try publish([.article("Dated", date: Self.yesterday)], on: slow)
        try publish([.article("New")], on: right)
        #expect(try Set(right.titles()) == ["Dated", "Brief", "New"])
        #expect(try right.article("Dated").date?.iso8601 == "2026-01-14T08:00:00Z")
    }

    @Test func aFastClockPrunesNothingAndPinsNothingToTheTop() throws {
        try publish([.article("Dropped", date: Self.yesterday)], on: right)
        try publish([.article("Kept", date: Self.yesterday)], on: right)
        let fast = rig(daysAhead: 3_650)
        try publish([.article("Undated")], on: fast)
        try fast.markRead("Undated")

        try publish([.article("Undated")], on: right)
        right.clock.advance(by: .seconds(60))
        try publish([.article("New"), .article("Undated")], on: right)
        #expect(try right.titles() == ["New", "Undated", "Kept", "Dropped"])
        #expect(try right.titles(search: "undated") == ["Undated"])
        let unread = ArticleFilter(.everything, unreadSince: right.clock.date)
        #expect(try right.library.count(matching: unread).answer().total == 3)
        try right.checkIndex()
    }

    private func rig(daysAhead: Double) -> Rig {
        Rig(file: folder.url.appending(path: "library.sqlite"), start: right.clock.date + daysAhead * 86_400)
    }

    /// The server always has the right time.
    private func publish(_ items: [Item], on rig: Rig) throws {
        rig.web.replies["harbour.example"] = .feed(items, headers: ["Date": "Thu, 15 Jan 2026 12:00:00 GMT"])
        #expect(try rig.refresh().libraryError == nil)
    }
}
