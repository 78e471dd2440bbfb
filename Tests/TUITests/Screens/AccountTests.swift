import Feeds
import Foundation
import Library
import Reactive
import TestSupport
import Testing

@testable import TUI

@MainActor
struct AccountTests {
    private let server = ReaderTransport()
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        for name in ["quay", "mill", "pier"] { server.subscribe(to: name, posts: 2, folder: "Local") }
    }

    private func launch() -> User {
        User(libraryFile: folder.url.appending(path: "library.sqlite"), transport: { _ in server })
    }

    private func logIn(_ user: User, password: String = GoogleReaderAPI.password) {
        user.type("S")
        for value in [ReaderTransport.site, GoogleReaderAPI.user, password] {
            user.press(.tab)
            user.type(value)
        }
        user.press(.enter)
        user.wait()
    }

    private func launchWithAccount() -> User {
        let user = launch()
        logIn(user)
        return user
    }

    @Test func theFormNamesTheRemedyAndNeverShowsThePassword() {
        let user = launch()
        logIn(user, password: "web-password")
        #expect(user.sees("separate API password") && !user.sees("web-password"))
    }

    @Test func loggingInShowsTheServersArticles() {
        let user = launchWithAccount()
        user.wait(.seconds(5))
        #expect(user.sees("pier 2") && user.sees("Synced just now"))
        user.type("S")
        #expect(user.sees("3 synced") && user.sees("Sync now"))
    }

    @Test func aMarkActsAtOnceAndIsSentWithinSeconds() {
        let user = launchWithAccount()
        user.type("s")
        #expect(user.sees("★") && server.contents.titles(where: \.isStarred) == [])
        user.wait(.seconds(3))
        #expect(server.contents.titles(where: \.isStarred).count == 1)
    }

    @Test func offlineMarksWaitInViewAndGoWhenTheNetworkIsBack() {
        let user = launchWithAccount()
        server.fault = { _ in .offline }
        user.type("m")
        user.wait(.minutes(10))
        #expect(user.sees("1 to send") && user.sees("Sync failed"))
        user.type("!")
        #expect(user.sees("FreshRSS could not be reached") && user.sees("Waiting: 1 mark"))

        server.fault = { _ in nil }
        user.wait(.seconds(61))
        #expect(server.contents.titles(where: \.isRead).count == 1 && !user.sees("Sync failed"))
    }

    @Test func nothingAtStartUpWaitsForTheServer() {
        _ = launchWithAccount()
        server.fault = { _ in .silence }
        let user = launch()
        user.type("s")
        #expect(user.sees("pier 2") && user.sees("★"))
        user.wait(.seconds(5))
        #expect(user.sees("Syncing"))
    }

    @Test func aFailingLocalFeedIsNoFailureOfTheWholeList() throws {
        _ = launchWithAccount()
        let user = User(
            libraryFile: folder.url.appending(path: "library.sqlite"),
            following: [ListedFeed(address: try web("http://gone.example/feed"))], transport: { _ in server })
        user.wait(.seconds(10))
        user.type("r")
        user.wait(.seconds(10))
        #expect(user.sees("Synced just now") && user.sees("failed, ! for details") && !user.sees("declined"))
    }

    @Test func manyRemovalsAskFirstAndEnterKeepsThem() {
        let user = launchWithAccount()
        for name in ["quay", "mill", "pier"] { server.contents.unsubscribe(from: ServerContents.address(of: name)) }
        user.type("r")
        user.wait(.seconds(5))
        #expect(user.sees("Remove 3 feeds?"))
        user.type("S")
        #expect(user.sees("no longer lists 3 feeds"))
        user.press(.enter)
        #expect(server.contents.feeds.count == 3)
    }

    @Test func removingTheAccountTakesTwoPressesAndKeepsTheFeeds() {
        let user = launchWithAccount()
        user.type("Sjj")
        user.press(.enter)
        #expect(user.sees("Choose again"))
        server.requests = []
        user.press(.enter)
        user.wait()
        #expect(
            user.sees("pier 2") && server.requests.map(\.address.host) == Array(repeating: "feeds.example", count: 3))
    }
}
