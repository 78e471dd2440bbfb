import Feeds
import Foundation
import Testing

@testable import Library

extension Rig {
    @discardableResult
    func edit(_ changes: FeedChange..., host: String = "harbour.example") throws -> Undo {
        try library.apply(changes, to: FeedID(listed(host).address)).answer().get()
    }

    func undo(_ undo: Undo) throws {
        try library.undo(undo).answer()
    }
}

@MainActor
struct FeedEditTests {
    private let rig: Rig = Rig()
    private let cookie: FeedChange = .headers(["Cookie": "id=7"])
    private let login: Login = Login(user: "ann", password: "hush")

    init() throws {
        try rig.library.follow([listed("harbour.example", folders: [["Local"]])]).answer()
        rig.web.replies["harbour.example"] = .feed([.article("Tides"), .article("Crane")], headers: ["ETag": "\"1\""])
        try rig.refresh()
    }

    private func refreshFollowed() throws -> HTTPRequest? {
        try rig.refresher.refreshFollowed(freshness: .latest).answer()
        return rig.web.requests.last
    }

    @Test func everyChangeIsStoredAndOneUndoTakesThemBack() throws {
        let before = try rig.feed()
        let undo = try rig.edit(
            .title("Quay"), .folders([["A", "B"], ["C"]]), .address(address("https://new.example/rss")), .paused(true),
            .hidden(true), .interval(.hours(6)), .fullText(.never), .login(login), cookie)

        let feed = try rig.feed()
        #expect(feed.id == before.id && feed.address.text == "https://new.example/rss")
        #expect(feed.title == "Quay" && feed.publishedTitle == "Harbour Times" && feed.folders == [["A", "B"], ["C"]])
        #expect(feed.options == FeedOptions(isPaused: true, isHidden: true, interval: .hours(6), fullText: .never))
        #expect(feed.login == login && feed.headerNames == ["Cookie"])
        #expect(try rig.article("Tides").source == "Quay")
        #expect(try rig.titles(.following).isEmpty && rig.titles(.folder(["A"])).count == 2)

        try rig.undo(undo)
        #expect(try rig.feed() == before)
    }

    @Test func aChangeThatChangesNothingHasNoUndo() throws {
        #expect(try rig.edit(.paused(false), .folders([["Local"]]), .address(rig.feed().address)).isEmpty)
    }

    @Test func aNewAddressKeepsArticlesAndMarksAndIsFetchedWhole() throws {
        try rig.markRead("Tides")
        rig.web.replies["new.example"] = .feed([.article("Ferry"), .article("Tides"), .article("Crane")])
        try rig.edit(.address(address("https://new.example/rss")))

        let request = try refreshFollowed()
        #expect(request?.address.host == "new.example" && request?.headers["If-None-Match"] == nil)
        #expect(try rig.titles(.following).sorted() == ["Crane", "Ferry", "Tides"] && rig.readTitles() == ["Tides"])
    }

    @Test func aClashIsNamedAndChangesNothing() throws {
        try rig.library.follow([listed("quay.example", title: "Quay News")]).answer()
        let before = try rig.library.feeds().answer()
        #expect(throws: FeedRefusal.addressTaken(by: "Quay News")) {
            try rig.edit(.title("Mine"), .address(address("http://QUAY.example/feed")))
        }
        #expect(throws: FeedRefusal.notFollowed) { try rig.edit(.paused(true), host: "stranger.example") }
        #expect(try rig.library.feeds().answer() == before)
    }

    @Test func theAddressOfAFeedThatIsNotFollowedCanBeTakenAndGivenBack() throws {
        try rig.publish([.article("Ferry")], at: "quay.example")
        let before = try rig.library.feeds().answer()
        let undo = try rig.edit(.address(listed("quay.example").address))
        #expect(try refreshFollowed()?.address.host == "quay.example")
        #expect(try rig.titles(.following).sorted() == ["Crane", "Ferry", "Tides"])

        try rig.undo(undo)
        #expect(try rig.library.feeds().answer().map(\.knownIDs) == before.map(\.knownIDs))
    }

    @Test(arguments: [
        ("https://harbour.example/other", nil), ("https://new.example/rss", "password and headers"),
        ("http://harbour.example/feed", "password and headers"),
        ("https://harbour.example:8443/feed", "password and headers"),
    ])
    func secretsStayWithTheirServer(target: String, forgotten: String?) throws {
        rig.web.replies["new.example"] = .feed([])
        try rig.edit(.login(login), cookie)
        let change = FeedChange.address(try address(target))
        #expect(try rig.feed().secretsLeftBehind(by: [change])?.description == forgotten)

        let undo = try rig.edit(change)
        let request = try #require(try refreshFollowed())
        #expect(request.address.text == target)
        #expect(request.login == (forgotten == nil ? login : nil) && request.extraHeaders.isEmpty == (forgotten != nil))

        try rig.undo(undo)
        let restored = try #require(try refreshFollowed())
        #expect(restored.address.text == "https://harbour.example/feed" && restored.login == login)
        #expect(restored.extraHeaders == ["Cookie": "id=7"])
    }

    @Test(arguments: ["https://ann@harbour.example/feed", "https://ann:hush@harbour.example/feed"])
    func anOlderListNeitherMovesAFeedBackNorTakesItsPasswordThere(entry: String) throws {
        let new = Login(user: "ann", password: "new")
        rig.web.replies["new.example"] = .feed([])
        try rig.edit(.login(login))
        try rig.edit(.address(address("https://new.example/rss")), .login(new))
        try rig.library.follow([ListedFeed(address: address(entry))]).answer()

        let request = try refreshFollowed()
        #expect(request?.address.host == "new.example" && request?.login == new)
    }

    @Test func anAddressThatWasAMistakeIsFreeAgainUntilThatIsUndone() throws {
        let (own, other) = (try listed("harbour.example"), try listed("quay.example"))
        try rig.edit(.address(other.address))
        let undo = try rig.edit(.address(own.address))
        #expect(try rig.feed().knownIDs == [FeedID(own.address)])
        try rig.undo(undo)
        #expect(try rig.feed().knownIDs == [FeedID(own.address), FeedID(other.address)])
    }

    @Test func aMutedFeedStaysMutedUnderANewName() throws {
        try rig.library.setMuted(true, .source("Harbour Times")).answer()
        let undo = try rig.edit(.title("Quay"))
        #expect(try rig.titles(.following).isEmpty)
        try rig.undo(undo)
        #expect(try rig.library.mutes().answer().map(\.mute) == [.source("Harbour Times")])
    }

    @Test func onlySecretsGivenWithANewAddressGoToIt() throws {
        rig.web.replies["new.example"] = .feed([])
        try rig.edit(.login(login), cookie)
        try rig.edit(
            .user("bob"), .headers(["X-Key": "9"], keeping: ["Cookie"]), .address(address("https://new.example/")))
        let request = try refreshFollowed()
        #expect(request?.login == Login(user: "bob", password: "") && request?.extraHeaders == ["X-Key": "9"])
    }

    @Test func aFeedWithHeadersStaysWhereItIsWhenRedirectedElsewhere() throws {
        try rig.edit(cookie)
        rig.web.replies["harbour.example"]?.redirect = (try address("https://new.example/rss"), true)
        try rig.refresh()
        #expect(try rig.feed().address.host == "harbour.example" && rig.feed().headerNames == ["Cookie"])
    }

    @Test func anUndoNeverGivesAPasswordToAServerThatTheFeedHasSinceMovedTo() throws {
        try rig.edit(.login(login))
        let undo = try rig.edit(.title("Mine"))
        try rig.edit(.address(address("https://new.example/rss")))

        try rig.undo(undo)
        #expect(try rig.feed().address.host == "new.example" && rig.feed().login == nil)
    }

    @Test func unfollowingForgetsEveryChoiceUntilItIsUndone() throws {
        try rig.edit(.paused(true), .login(login), cookie)
        let before = try rig.feed()
        let undo = try rig.library.unfollowFeeds(in: ["Local"]).answer()
        let feed = try rig.feed()
        #expect(!feed.isFollowed && feed.options == FeedOptions() && feed.login == nil && feed.headers == nil)
        try rig.undo(undo)
        #expect(try rig.feed() == before)
    }

    // MARK: Pauses and intervals

    @Test func aPausedFeedIsFetchedOnlyByName() throws {
        rig.web.replies["harbour.example"]?.status = 500
        try rig.refresh()
        try rig.edit(.paused(true))
        rig.wait(days: 1)

        let report = try rig.refresher.refreshFollowed(freshness: .latest).answer()
        try rig.refresher.refresh(folder: ["Local"]).answer()
        try rig.refresh(freshness: .recent)
        #expect(rig.web.requests.count == 2 && report.skipped == 1 && report.failures.isEmpty)
        #expect(try rig.library.failingFeeds().answer().isEmpty)

        try rig.refresher.refresh(feed: rig.feed().id).answer()
        #expect(rig.web.requests.count == 3)
    }

    @Test(arguments: [Freshness.recent, .scheduled, .latest])
    func anIntervalHoldsForEveryRefreshOfAll(freshness: Freshness) throws {
        try rig.edit(.interval(.hours(6)))
        rig.clock.advance(by: .hours(5))
        #expect(try rig.refresher.refreshFollowed(freshness: freshness).answer().skipped == 1)
        // Cron comes a few seconds early as often as late.
        rig.clock.advance(by: .hours(1) - .seconds(5))
        #expect(try rig.refresher.refreshFollowed(freshness: freshness).answer().succeeded == 1)
        #expect(try rig.refresher.refresh(folder: ["Local"]).answer().succeeded == 1)
    }

    // MARK: Folders

    @Test(arguments: [
        (["Town"], [[["Town"]], [["Town", "Quay"], ["News"]], [["Locals"]]]),
        (["News"], [[["News"]], [["News", "Quay"], ["News"]], [["Locals"]]]),
        (["Local", "Old"], [[["Local", "Old"]], [["Local", "Old", "Quay"], ["News"]], [["Locals"]]]),
        ([], [[], [["Quay"], ["News"]], [["Locals"]]]),
    ])
    func aFolderMovesWithAllThatItHolds(target: [String], folders: [[[String]]]) throws {
        let others = try [
            listed("quay.example", folders: [["Local", "Quay"], ["News"]]),
            listed("far.example", folders: [["Locals"]]),
        ]
        try rig.library.follow(others).answer()
        let before = try rig.library.feeds().answer()

        let undo = try rig.library.moveFolder(["Local"], to: target).answer()
        let feeds = try rig.library.feeds().answer()
        #expect(feeds.map(\.folders) == folders && feeds.allSatisfy(\.isFollowed))
        try rig.undo(undo)
        #expect(try rig.library.feeds().answer() == before)
    }

    @Test func aFeedInBothOfTwoMergedFoldersIsThereOnce() throws {
        try rig.edit(.addedFolders([["News"]]))
        try rig.library.moveFolder(["Local"], to: ["News"]).answer()
        #expect(try rig.feed().folders == [["News"]])
    }

    @Test func aTypedPathMeansAnImportedFolderWithASlashInItsName() throws {
        try rig.library.follow([listed("quay.example", folders: [["Music", "AC/DC"]])]).answer()
        try rig.edit(.folders([FolderPath.parse("Music/AC/DC")]))
        #expect(try rig.library.folders().answer() == [["Music"], ["Music", "AC/DC"]])
    }
}
