import Feeds
import Foundation
import TestSupport
import Testing

@testable import TUI

@MainActor
struct ArticleDialogTests {
    private let user: User = User()

    @Test func aTagIsTypedTakenOffAndPutBack() {
        user.wait()
        user.type("tLater")
        #expect(user.sees("[ ] #later  new tag"))
        user.press(.enter)
        #expect(user.sees("Tagged #later."))
        user.press("t")
        #expect(user.sees("[x] #later  1 article"))
        user.press(.enter, "z", "t")
        #expect(user.sees("[x] #later"))
    }

    @Test func anImportListsWhatItSkippedWithoutAnyPassword() throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "urls")
        try Data("https://error-bars.example/feed.xml\nftp://ann:secret@files.example/feed\n".utf8).write(to: file)
        user.wait()
        user.press("a")
        user.send(.input(.paste(file.path)))
        user.press(.enter)
        #expect(user.sees("Followed 1 feed, skipped 1.") && user.sees("Line 2, because it is not an http"))
        #expect(user.sees("ftp://files.example/feed") && !user.sees("secret"))
        user.press(.enter, "z")
        #expect(user.sees("Undone: Followed 1 feed"))
    }

    @Test func anImportWithNoNetworkLeavesTheSample() throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "urls")
        try Data("https://error-bars.example/feed.xml".utf8).write(to: file)
        let user = User(transport: { _ in OfflineTransport() })
        user.wait()
        user.press("a")
        user.wait()
        #expect(user.sees("SAMPLE"))
        user.send(.input(.paste(file.path)))
        user.press(.enter)
        user.wait()
        #expect(user.sees("Followed 1 feed.") && !user.sees("SAMPLE"))
    }
}
