import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Library

@MainActor
struct SubscriptionTests {
    let rig: Rig = Rig()

    @Test(arguments: [
        "http://a.example/f", "https://A.example:443/f", "https://a.example/%66#top",
        "https://a.example/f?utm_source=x", "https://ann:sesame@a.example/f",
    ])
    func anotherSpellingIsTheSameSubscription(spelling: String) throws {
        try follow("https://a.example/f")
        let result = try follow(spelling)
        #expect(result.added == 0 && result.addresses.map(\.text) == ["https://a.example/f"])
        #expect(try rig.library.unfollow(address(spelling)).answer() != nil)
    }

    @Test(arguments: ["https://a.example/F", "https://a.example/f?tag=1", "https://a.example:8443/f"])
    func anotherAddressIsAnotherSubscription(other: String) throws {
        try follow("https://a.example/f")
        #expect(try follow(other).added == 1)
    }

    @Test func aSpellingThatFailsGivesWayToANewOne() throws {
        try follow("http://a.example/f")
        rig.web.replies["a.example"] = .init(status: 404)
        try refresh()
        #expect(try follow("https://a.example/f").addresses.map(\.text) == ["https://a.example/f"])
    }

    @Test(arguments: [true, false])
    func addressesThatDifferByWWWOrASlashAreOneIfTheirItemsAre(isSame: Bool) throws {
        try follow("https://a.example/f")
        try follow("https://www.a.example/f/")
        rig.web.replies = ["a.example": .feed([Item("A")]), "www.a.example": .feed([Item(isSame ? "A" : "B")])]
        try refresh()
        #expect(try rig.library.feeds().answer().map(\.unread) == (isSame ? [1] : [1, 1]))
    }

    @Test func aPasswordGivenForHTTPSIsNeverSentOverHTTP() throws {
        try follow("http://a.example/f")
        try follow("https://ann:sesame@a.example/f")
        rig.web.replies["a.example"] = .init(status: 500)
        try refresh()
        try follow("http://a.example/f")
        try refresh()
        #expect(rig.web.requests.map(\.address.text) == ["https://a.example/f", "https://a.example/f"])
    }

    @Test func aSecondTokenIsNotShown() throws {
        let accounts = ["https://tokenone@a.example/f", "https://tokentwo@a.example/f"]
        for account in accounts + accounts {
            try follow(account)
        }
        let feeds = try rig.library.feeds().answer()
        #expect(feeds.map(\.exported.address.text) == accounts && !feeds.contains { $0.address.text.contains("token") })
    }

    @Test func aPasswordIsSentAndExportedAndStoredNowhereElse() throws {
        let typed = "https://ann:se%40me@a.example/f"
        try follow(typed)
        let body = #"<a href="https://ann:se%40me@a.example/2">More</a>"#
        rig.web.replies["a.example"] = .feed([Item("A", link: "https://%61nn:se%40m%65@a.example/1", body: body)])
        try refresh()

        #expect(rig.web.requests.map(\.login) == [Login(user: "ann", password: "se@me")])
        #expect(try rig.feed().address.text == "https://a.example/f" && rig.feed().exported.address.text == typed)
        #expect(try rig.article("A").link?.text == "https://a.example/1")
        #expect(try rig.article("A").body == #"<a href="https://a.example/2">More</a>"#)
    }

    @Test func aPasswordIsReplacedForgottenAndPutBackByUndo() throws {
        try follow("https://ann:old@a.example/f")
        try follow("https://ann:new@a.example/f")
        try follow("https://a.example/f")
        let undo = try #require(try rig.library.unfollow(rig.feed().address).answer())
        #expect(try rig.feed().login == nil)
        try rig.library.undo(undo).answer()
        #expect(try rig.feed().login?.password == "new")
    }

    @Test func twoAccountsAtOneAddressAreTwoFeeds() throws {
        let accounts = ["https://ann:one@a.example/f", "https://bob:two@a.example/f"]
        for account in accounts + accounts {
            try follow(account)
        }
        #expect(try rig.library.feeds().answer().map(\.exported.address.text) == accounts)
    }

    @Test(arguments: [("https://a.example/new", true), ("http://b.example/f", false), ("http://a.example:81/f", false)])
    func aPrivateFeedMovesOnlyWithinItsServer(target: String, moves: Bool) throws {
        try follow("http://ann:sesame@a.example/f")
        rig.web.replies["a.example"] = .feed([])
        rig.web.replies["a.example"]?.redirect = (try address(target), true)
        try refresh()
        #expect(try rig.feed().address.text == (moves ? target : "http://a.example/f") && rig.feed().login != nil)
    }

    @discardableResult
    private func follow(_ text: String) throws -> FollowResult {
        try rig.library.follow([ListedFeed(address: address(text))]).answer()
    }

    private func refresh() throws {
        try rig.refresher.refreshFollowed(freshness: .latest).answer()
    }
}
