import Feeds
import Providers
import TestSupport
import Testing

@testable import TUI

@MainActor
struct ServiceNoticeTests {
    @Test func aNoticeBelowTheFoldOfTheHelpCanBeScrolledTo() {
        let reader = Reader(width: 80, height: 24, keys: [.tmdb: "key"], transport: FaultyNetwork().connect)
        reader.press("3")
        reader.wait()
        reader.press("?")
        #expect(reader.sees("↑↓ move"), "\(reader.screen)")
        reader.press("G")
        #expect(reader.sees("This product uses TMDB") && reader.sees("JustWatch."), "\(reader.screen)")
    }
}
