import Feeds
import Providers
import TestSupport
import Testing

@testable import TUI

@MainActor
struct ServiceNoticeTests {
    @Test func aNoticeBelowTheFoldOfTheHelpCanBeScrolledTo() {
        let user = User(width: 80, height: 24, keys: [.tmdb: "key"], transport: FaultyNetwork().connect)
        user.press("3")
        user.wait()
        user.press("?")
        #expect(user.sees("↑↓ move"), "\(user.screen)")
        user.press("G")
        #expect(user.sees("This product uses TMDB") && user.sees("JustWatch."), "\(user.screen)")
    }
}
