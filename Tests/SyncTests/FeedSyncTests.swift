import Feeds
import Foundation
import Library
import Reactive
import Sync
import TestSupport
import Testing

@MainActor
struct FeedSyncTests {
    private let server = ReaderTransport()

    private var serverFeeds: [String] { server.contents.feeds.map { "\($0.folder ?? "")|\($0.title)" }.sorted() }

    private func feeds(of client: Client) throws -> [String] {
        try client.feeds().map { "\($0.folders.map(FolderPath.written).joined(separator: ","))|\($0.title)" }.sorted()
    }

    private func client(syncing count: Int) throws -> Client {
        for number in 0..<count { server.subscribe(to: "feed\(number)", posts: 1, folder: "Old") }
        let client = try Client(of: server)
        client.sync()
        return client
    }

    @Test func aFirstSyncOnlyAddsAndSaysWhatItUploads() throws {
        server.subscribe(to: "quay", posts: 3, folder: "Local/Sea & Sky")
        server.subscribe(to: "pier", posts: 1)
        server.contents.publish(2, in: "mill")
        server.contents.set(\.isRead, to: true, on: ["quay 1"])
        server.contents.set(\.isStarred, to: true, on: ["quay 2"])
        let client = Client(server)
        try client.follow("quay", title: "My quay", folders: [["Mine"]])
        try client.follow("mill", title: "Mill, Q&A?", folders: [["Local", "Works"]])
        try client.setRead(true, "quay 2", "mill 1")
        try client.setSaved(true, "quay 3", "mill 2")

        var uploads: [[String]] = []
        let watching = client.syncer.uploads.sink { uploads.append($0) }
        defer { watching.cancel() }
        try client.join(.freshRSS)
        let report = client.sync()
        #expect(uploads == [["Mill, Q&A?"]] && report?.newArticles == 1)
        #expect(report?.notes == ["FreshRSS holds one folder for each feed. A feed's others stay on this machine."])
        #expect(serverFeeds == ["Local/Sea & Sky|Quay", "Local/Works|Mill, Q&A?", "|Pier"])
        #expect(try feeds(of: client) == ["Local/Sea & Sky,Mine|My quay", "Local/Works|Mill, Q&A?", "|Pier"])
        #expect(try client.titles() == server.contents.titles())
        #expect(try client.titles("is:read") == ["mill 1", "quay 1", "quay 2"])
        #expect(try client.titles("is:read") == server.contents.titles(where: \.isRead))
        #expect(try client.titles("is:saved") == ["mill 2", "quay 2", "quay 3"])
        #expect(try client.titles("is:saved") == server.contents.titles(where: \.isStarred))
        #expect(client.sync()?.notes == [])
    }

    @Test(arguments: GoogleReaderAPI.Flavour.allCases)
    func namesAndFoldersGoBothWays(flavour: GoogleReaderAPI.Flavour) throws {
        server.api = GoogleReaderAPI(flavour)
        let client = try client(syncing: 3)
        try client.edit("feed0", .title("Mine"), .folders([]))
        let undo = try client.library.moveFolder(["Old"], to: ["New", "Inner"]).answer()
        server.contents.feeds[1].title = "Theirs"
        client.sync(.waiting)
        #expect(serverFeeds == ["New/Inner|Feed2", "New/Inner|Theirs", "|Mine"])
        #expect(try feeds(of: client) == serverFeeds)

        try client.library.undo(undo).answer()
        server.contents.feeds[0].folder = "Phone"
        client.sync()
        #expect(
            try feeds(of: client) == serverFeeds && serverFeeds.contains("Old|Feed2")
                && serverFeeds.contains("Phone|Mine"))
    }

    @Test func anEditThatTheServerIgnoresStaysHereAndIsToldOnce() throws {
        let client = try client(syncing: 2)
        server.fault = { _ in .ignored }
        try client.edit("feed0", .title("Mine"))
        #expect(client.sync()?.notes.count == 1)
        try client.edit("feed1", .title("Also mine"))
        #expect(client.sync()?.notes == [])
        #expect(try feeds(of: client) == ["Old|Also mine", "Old|Mine"] && client.state().waitingCount == 0)
    }

    @Test(arguments: [ReaderTransport.Fault.serverError, .emptyAnswer])
    func anEditThatTheServerFailsAtGoesOnWaiting(fault: ReaderTransport.Fault) throws {
        let client = try client(syncing: 1)
        server.fault = { $0.address.path.hasSuffix("subscription/edit") ? fault : nil }
        try client.edit("feed0", .title("Mine"))
        #expect(try client.sync()?.failure?.kind == .fault && client.state().waitingFeeds == 1)
        server.fault = { _ in nil }
        #expect(client.sync(.waiting)?.notes == [] && serverFeeds == ["Old|Mine"])
    }

    @Test func localFeedsStayLocalAndSyncedOnesAreNotFetchedFromHere() throws {
        let client = try client(syncing: 1)
        let addresses = [
            "http://ann:secret@private.example/", "http://127.0.0.1:9/", "http://nas.local/", "http://gone.example/",
        ]
        try client.library.follow(addresses.map { ListedFeed(address: try web($0)) }).answer()
        server.requests = []
        #expect(client.sync()?.notes.count == 4)
        let offered = server.requests.filter { $0.address.path.hasSuffix("quickadd") }.compactMap(\.body)
        #expect(offered.map { String(decoding: $0, as: UTF8.self).contains("gone.example") } == [true])
        #expect(
            try client.sync()?.notes == [] && client.state().localFeeds.count == 4 && client.state().waitingCount == 0)

        server.requests = []
        try client.refresher.refreshFollowed(freshness: .latest).answer()
        #expect(
            server.requests.map(\.address.host).sorted() == [
                "127.0.0.1", "gone.example", "nas.local", "private.example",
            ])

        server.contents.web["http://gone.example/"] = []
        client.clock.advance(by: .days(1))
        #expect(client.sync()?.uploadedFeeds == 1)
    }

    @Test func aSyncedFeedsAddressAndLoginAreTheServers() throws {
        let client = try client(syncing: 1)
        #expect(try client.edit("feed0", .address(web("http://new.example/"))).failure == .synced)
        #expect(try client.edit("feed0", .login(Login(user: "a", password: "b"))).failure == .synced)
        server.contents.feeds[0].address = "https://moved.example/feed"
        client.sync()
        #expect(try client.feeds().map(\.address.text) == ["https://moved.example/feed"])
    }

    @Test func aPausedFeedBringsNothingUntilItIsResumed() throws {
        let client = try client(syncing: 1)
        try client.edit("feed0", .paused(true))
        server.contents.publish(1, in: "feed0")
        #expect(client.sync()?.newArticles == 0)
        try client.edit("feed0", .paused(false))
        #expect(client.sync()?.newArticles == 1)
    }

    @Test func aFewRemovalsGoBothWaysAndKeepWhatWasSaved() throws {
        let client = try client(syncing: 4)
        try client.setSaved(true, "feed0 1", "feed1 1")
        client.sync()
        try client.unfollow("feed0")
        server.contents.unsubscribe(from: ServerContents.address(of: "feed1"))
        #expect(client.sync()?.notes.first?.hasPrefix("Feed1 is unfollowed") == true)
        #expect(try feeds(of: client) == ["Old|Feed2", "Old|Feed3"] && feeds(of: client) == serverFeeds)
        #expect(try client.titles("is:saved") == ["feed0 1", "feed1 1"])
    }

    @Test(arguments: [true, false], [true, false])
    func manyRemovalsWaitForTheUsersWord(isOnServer: Bool, isRemoving: Bool) throws {
        let client = try client(syncing: 12)
        for name in (0..<5).map({ "feed\($0)" }) {
            if isOnServer {
                server.contents.unsubscribe(from: ServerContents.address(of: name))
            } else {
                try client.unfollow(name)
            }
        }
        for _ in 0..<2 { client.sync() }
        #expect(try max(client.feeds().count, server.contents.feeds.count) == 12)
        #expect(try client.state().held.count == 5 && client.state().waitingCount == 0)

        #expect(try client.library.settleHeldRemovals(removing: isRemoving).answer().count == 5)
        client.sync()
        #expect(
            try feeds(of: client) == serverFeeds && serverFeeds.count { $0.hasPrefix("Old") } == (isRemoving ? 7 : 12))
    }

    @Test(arguments: [true, false])
    func aHoldLastsUntilItIsAnswered(isOnServer: Bool) throws {
        let client = try client(syncing: 12)
        let addresses = (0..<5).map { ServerContents.address(of: "feed\($0)") }
        for address in addresses {
            if isOnServer {
                server.contents.unsubscribe(from: address)
            } else {
                try client.library.unfollow(web(address)).answer()
            }
        }
        client.sync()
        if isOnServer { server.contents.subscribe(to: addresses[0]) } else { try client.follow("feed0") }
        client.sync()
        #expect(try client.state().held.count == 4 && max(client.feeds().count, server.contents.feeds.count) == 12)
    }

    @Test func confirmingWhatAnEmptyAnswerSaidRemovesNothing() throws {
        let client = try client(syncing: 2)
        try client.edit("feed0", .hidden(true))
        server.fault = { $0.address.path.hasSuffix("list") ? .emptyAnswer : nil }
        client.sync()
        server.fault = { _ in nil }
        #expect(try client.library.settleHeldRemovals(removing: true).answer().count == 2)
        client.sync()
        #expect(try client.feeds().map(\.options.isHidden) == [true, false])
    }

    @Test func undoingARemovalThatWasSentBringsBackTheFeedWithItsMarks() throws {
        let client = try client(syncing: 2)
        try client.setSaved(true, "feed0 1")
        try client.setRead(true, "feed0 1")
        let undo = try #require(try client.unfollow("feed0"))
        client.sync()
        try client.library.undo(undo).answer()
        client.sync()
        #expect(
            serverFeeds == ["Old|Feed0", "Old|Feed1"]
                && server.contents.titles { $0.isRead && $0.isStarred } == ["feed0 1"])
    }

    @Test func aServerThatWasSetUpAfreshIsNotTakenForTheOldOne() throws {
        let client = try client(syncing: 1)
        try client.setRead(true, "feed0 1")
        client.sync()
        let web = server.contents.web
        server.contents = ServerContents()
        server.contents.web = web
        server.subscribe(to: "other", posts: 1)
        client.sync()
        #expect(try client.titles("is:unread") == ["other 1"] && serverFeeds == ["Old|Feed0", "|Other"])
    }

    @Test func removingTheAccountKeepsEverythingAndNothingComesTwice() throws {
        let date = Date(timeIntervalSince1970: 1_768_100_000)
        server.contents.web[ServerContents.address(of: "quay")] = [
            .init("Fish & <chips>", link: "http://quay.example/fish?utm_source=a", date: date),
            .init("No link", link: nil, date: date),
            .init("Episode one", link: "http://quay.example/show", date: date),
            .init("Episode two", link: "http://quay.example/show", date: date),
        ]
        server.contents.subscribe(to: ServerContents.address(of: "quay"))
        let client = try Client(of: server)
        client.sync()
        try client.setRead(true, "No link", "Episode one")
        let before = try client.rows().map(\.id)

        #expect(try client.library.removeAccount().answer()?.waitingMarks == 2)
        #expect(try client.refresher.refreshFollowed(freshness: .recent).answer().succeeded == 1)
        #expect(try client.rows().map(\.id) == before && before.count == 4)

        try client.join(.freshRSS)
        #expect(client.sync()?.newArticles == 0)
        #expect(server.contents.titles(where: \.isRead) == ["Episode one", "No link"])
    }
}
