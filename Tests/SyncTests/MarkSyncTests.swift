import Feeds
import Foundation
import Library
import Reactive
import Search
import Sync
import TestSupport
import Testing

@MainActor
struct MarkSyncTests {
    private let server = ReaderTransport()
    private let client: Client

    init() throws {
        server.subscribe(to: "quay", posts: 4)
        client = try Client(of: server)
        client.sync()
    }

    @Test(arguments: GoogleReaderAPI.Flavour.allCases)
    func marksGoBothWaysPastEveryLimitOfTheServer(flavour: GoogleReaderAPI.Flavour) throws {
        let server = ReaderTransport(flavour)
        server.subscribe(to: "quay", posts: 1_250)
        let client = try Client(of: server)
        #expect(client.sync()?.newArticles == 1_250)

        try client.library.markAllRead(ArticleFilter(.following)).answer()
        try client.setRead(false, "quay 7")
        try client.setSaved(true, "quay 8")
        server.contents.set(\.isStarred, to: true, on: ["quay 9"])
        #expect(client.sync()?.failure == nil)
        #expect(server.contents.titles { !$0.isRead } == ["quay 7"])
        #expect(try client.titles("is:saved") == ["quay 8", "quay 9"])
        #expect(server.contents.titles(where: \.isStarred) == ["quay 8", "quay 9"])
        #expect(server.api.mistakes == [])
    }

    @Test func withNothingNewNoBodyIsFetched() throws {
        server.contents.set(\.isRead, to: true, on: ["quay 1"])
        server.contents.set(\.isStarred, to: true, on: ["quay 2"])
        client.sync()
        server.api.bodiesServed = 0
        #expect(client.sync()?.failure == nil)
        #expect(server.api.bodiesServed == 0)
    }

    @Test func aMarkMadeDuringAPullIsNotOverwritten() throws {
        server.contents.set(\.isStarred, to: true, on: ["quay 1"])
        server.fault = { [client] request in
            if request.address.path.hasSuffix("contents") { _ = try? client.setRead(true, "quay 1") }
            return nil
        }
        client.sync()
        #expect(try client.titles("is:read is:saved") == ["quay 1"])
        #expect(server.contents.titles(where: \.isRead) == ["quay 1"])
    }

    @Test func anUndoIsSentEvenIfTheAnswerToItsEditWasLost() throws {
        let undo = try client.setRead(true, "quay 1")
        server.fault = { $0.address.path.hasSuffix("edit-tag") ? .lostAnswer : nil }
        #expect(client.sync(.waiting)?.failure?.kind == .unreachable)
        try client.library.undo(undo).answer()
        server.fault = { _ in nil }
        client.sync()
        #expect(try server.contents.titles(where: \.isRead) + client.titles("is:read") == [])
    }

    @Test func aSweepThatWasUndoneOfflineLeavesWhatThePhoneRead() throws {
        server.fault = { _ in .offline }
        client.sync()
        let undo = try client.library.markAllRead(ArticleFilter(.following)).answer()
        client.sync()
        try client.library.undo(undo).answer()
        server.contents.set(\.isRead, to: true, on: ["quay 2"])
        server.fault = { _ in nil }
        client.sync()
        #expect(try client.titles("is:read") == ["quay 2"])
    }

    @Test func aServerThatSaysOKAndDoesNothingTurnsNothingUnread() throws {
        try client.setRead(true, "quay 1")
        server.contents.publish(1, in: "quay")
        server.fault = { _ in .ignored }
        let report = client.sync()
        #expect(report?.failure?.message.contains("did not make the marks") == true && report?.newArticles == 1)
        client.sync()
        #expect(try client.titles("is:read") == ["quay 1"] && client.state().waitingMarks == 1)
    }

    @Test(arguments: [ReaderTransport.Fault.emptyAnswer, .cutAnswer, .serverError], ["list", "ids", "contents", ""])
    func aBadAnswerRemovesAndMarksNothing(fault: ReaderTransport.Fault, call: String) throws {
        try client.setSaved(true, "quay 1")
        try client.setRead(true, "quay 2")
        client.sync()
        server.contents.publish(1, in: "quay")
        server.fault = { $0.address.path.hasSuffix(call) ? fault : nil }
        for _ in 0..<5 { client.sync() }
        #expect(try client.titles("is:saved") == ["quay 1"] && client.titles("is:read") == ["quay 2"])
        #expect(try client.feeds().count == 1)

        server.fault = { _ in nil }
        server.contents.set(\.isRead, to: true, on: ["quay 3"])
        client.sync()
        #expect(try client.titles("is:read") == ["quay 2", "quay 3"] && client.titles().count == 5)
        #expect(try client.state().held.count == 0)
    }

    @Test(arguments: GoogleReaderAPI.Flavour.allCases)
    func whatTheServerPurgesKeepsItsMarks(flavour: GoogleReaderAPI.Flavour) throws {
        let server = ReaderTransport(flavour)
        server.subscribe(to: "quay", posts: 4)
        let client = try Client(of: server)
        client.sync()
        try client.setSaved(true, "quay 1")
        client.sync()
        server.contents.items.removeFirst(2)
        for _ in 0..<4 { #expect(client.sync()?.failure == nil) }
        #expect(try client.titles("is:saved") == ["quay 1"] && client.titles("is:unread").count == 4)

        server.requests = []
        client.sync()
        #expect(!server.requests.contains { $0.address.path.hasSuffix("contents") })
    }

    @Test func anItemThatComesBackUnderANewIDStaysRead() throws {
        let client = Client(server)
        try client.follow("quay")
        try client.join(.freshRSS)
        server.contents.receive(
            .init("Undated", link: "http://quay.example/u", date: client.clock.date - 9e5), inFeed: 1)
        client.sync()
        try client.library.markAllRead(ArticleFilter(.following)).answer()
        client.sync()

        var posts = server.contents.items.map(\.post)
        posts[4].date = client.clock.date
        server.contents.items = []
        for post in posts { server.contents.receive(post, inFeed: 1) }
        #expect(client.sync()?.newArticles == 0 && server.contents.titles { !$0.isRead } == [])
    }

    @Test func idsThatWereGivenToOtherItemsTakeNoMarkFromTheirOldOnes() throws {
        try client.setSaved(true, "quay 1")
        try client.setRead(true, "quay 1")
        client.sync()
        for index in 0..<4 {
            server.contents.items[index].post = .init(
                "new \(index)", link: "http://quay.example/n\(index)", date: client.clock.date)
        }
        (server.contents.items[0].isRead, server.contents.items[0].isStarred) = (false, false)
        for _ in 0..<2 { client.sync() }
        #expect(try client.titles("is:saved is:read") == ["quay 1"] && client.titles("title:new is:unread").count == 4)
    }

    @Test func aBatchThatAlwaysFailsHoldsUpNoOther() throws {
        server.contents.publish(150, in: "quay")
        let poison = Data(String(try #require(server.contents.items.last).id, radix: 16).utf8)
        server.fault = { $0.body?.range(of: poison) == nil ? nil : .serverError }
        let report = client.sync()
        #expect(report?.failure?.kind == .fault && report?.newArticles == 50)
    }

    @Test func renewingASavedCopyIsNoChangeToSend() throws {
        try client.setSaved(true, "quay 1")
        client.sync()
        try client.library.updateSavedCopy(of: #require(client.rows("is:saved").first).article).answer()
        #expect(try client.state().waitingCount == 0)
    }

    @Test func oneArticleInTwoFeedsIsReadInBothAndStarredInOne() throws {
        server.contents.web[ServerContents.address(of: "digest")] = server.contents.items.prefix(1).map(\.post)
        server.contents.subscribe(to: ServerContents.address(of: "digest"))
        client.sync()
        #expect(try client.titles().count == 4)

        server.contents.items[4].isRead = true
        try client.setSaved(true, "quay 1")
        client.sync()
        #expect(
            server.contents.items.count(where: \.isRead) == 2 && server.contents.items.count(where: \.isStarred) == 1)

        for index in [0, 4] { server.contents.items[index].isStarred.toggle() }
        client.sync()
        #expect(try client.titles("is:saved") == ["quay 1"])
    }

    @Test func readArticlesArePrunedInTimeAndComeBackWhenThePhoneWantsThem() throws {
        try client.setRead(true, "quay 1", "quay 2")
        client.sync()
        client.clock.advance(by: .days(91))
        try client.library.tidy(keeping: .days(90)).answer()
        client.sync()
        #expect(try client.titles() == ["quay 3", "quay 4"])

        server.contents.set(\.isRead, to: false, on: ["quay 1"])
        client.sync()
        #expect(try client.titles("is:unread") == ["quay 1", "quay 3", "quay 4"])
    }

    @Test func rulesActOnWhatArrivesAndTheirMarksAreSent() throws {
        var announced: [String] = []
        let commands = client.library.ruleCommands.sink { announced.append($0.row.article.title) }
        defer { commands.cancel() }
        client.library.rules = [Rule(name: "all", query: Query("quay"), actions: [.save, .run("tell")])]
        server.contents.publish(2, in: "quay")
        server.contents.set(\.isRead, to: true, on: ["quay 5"])
        client.sync()
        #expect(server.contents.titles(where: \.isStarred) == ["quay 5", "quay 6"] && announced == ["quay 6"])
    }

    @Test func aSyncThatIsKilledAnywhereTakesUpAgainAndFetchesLittleTwice() throws {
        server.api.pageLimit = 50
        server.contents.publish(246, in: "quay")
        server.contents.set(\.isRead, to: true, on: (1...200).map { "quay \($0)" })
        for life in stride(from: 1, to: 20, by: 3) {
            let client = try Client(of: server)
            server.api.bodiesServed = 0
            client.writer.life = life
            #expect(client.sync() == nil)
            client.relaunch()
            client.sync()
            #expect(try client.titles().count == 250 && client.titles("is:unread").count == 50)
            #expect(server.api.bodiesServed <= 350)
        }
    }
}
