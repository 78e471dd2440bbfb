import Feeds
import Foundation
import Providers
import Reactive
import Testing

@testable import Library

@MainActor
struct RefreshTests {
    let rig: Rig = Rig()
    let host: String = "harbour.example"

    @Test func validatorsComeFromEach200AndEvery200IsParsed() throws {
        let rounds: [[String: String]] = [
            ["ETag": "1", "Last-Modified": "a"], ["ETag": "1", "Last-Modified": "b"],
            ["ETag": "2", "Last-Modified": "b"],
            ["ETag": "2", "Last-Modified": "b"], ["Last-Modified": "b"], [:],
        ]
        for (number, headers) in rounds.enumerated() {
            rig.web.replies[host] = .feed([.article("Story \(number)")], headers: headers)
            #expect(try rig.refresh().newArticles == 1)
            rig.web.replies[host] = .init(status: 304)
            #expect(try rig.refresh().succeeded == (headers.isEmpty ? 0 : 1))
            let sent = rig.web.requests.last?.headers ?? [:]
            #expect([sent["If-None-Match"], sent["If-Modified-Since"]] == [headers["ETag"], headers["Last-Modified"]])
        }
    }

    @Test func aValidatorThatCannotBeSentBackIsNotKept() throws {
        rig.web.replies["harbour.example"] = .feed(
            [.article("One")], headers: ["ETag": "a\tb", "Last-Modified": "then"])
        try rig.refresh()
        try rig.refresh()
        let headers = try #require(rig.web.requests.last).headers
        #expect(headers["If-None-Match"] == nil && headers["If-Modified-Since"] == "then")
    }

    @Test(arguments: [(true, true), (true, false), (false, true)])
    func aFeedMovesOnlyForGoodAndToAFeed(isPermanent: Bool, isFeed: Bool) throws {
        let (old, new) = (try listed(host).address, try listed("new.example").address)
        try rig.library.follow([listed(host)]).answer()
        var reply: FakeWeb.Reply = isFeed ? .feed([.article("A")]) : .init(body: "<html><body>For sale</body></html>")
        reply.redirect = (new, isPermanent)
        rig.web.replies = [host: reply, "new.example": reply]
        try rig.refresh()
        try rig.refresh()

        let expected = isPermanent && isFeed ? new : old
        #expect(try rig.feed().address == expected)
        #expect(rig.web.requests.last?.address == expected)
        #expect(try rig.titles(.feeds([FeedID(old)])) == (isFeed ? ["A"] : []))
        #expect(try rig.library.unfollow(expected).answer() != nil)
    }

    @Test func aMoveIsKeptWhenTheFeedHasNotChanged() throws {
        rig.web.replies[host] = .feed([.article("A")], headers: ["ETag": "1"])
        try rig.refresh()
        let new = try listed("new.example").address
        rig.web.replies[host] = .init(status: 304, redirect: (new, true))
        try rig.refresh()
        #expect(try rig.feed().address == new)
    }

    @Test(arguments: [
        ("", ["Cache-Control": "public, Max-Age=7200"], 7_200),
        ("", ["Cache-Control": "max-age=7200", "Age": "200"], 7_000),
        ("", ["Cache-Control": "max-age=99999999"], 86_400), ("", ["Cache-Control": "max-age=7200, no-cache"], 900),
        ("", ["Cache-Control": "max-age=60"], 900), ("<ttl>180</ttl>", [:], 10_800),
    ])
    func pollingWaitsAsThePublisherAsksAndTheUserNeedNot(element: String, headers: [String: String], seconds: Int)
        throws
    {
        var reply = FakeWeb.Reply.feed([], headers: headers)
        reply.body.replace("<channel>", with: "<channel>" + element)
        rig.web.replies[host] = reply
        try rig.refresh()
        #expect(try rig.refresh().succeeded == 1)
        rig.clock.advance(by: .seconds(seconds - 1))
        #expect(try rig.refresh(freshness: .recent).skipped == 1)
        rig.clock.advance(by: .seconds(1))
        #expect(try rig.refresh(freshness: .recent).succeeded == 1)

        // A timer has an interval of its own, so only the publisher's wish holds it back.
        rig.clock.advance(by: .seconds(600))
        #expect(try rig.refresh(freshness: .scheduled).skipped == (seconds > 900 ? 1 : 0))
    }

    @Test func anAnswerAtHandIsStoredWithoutARequest() throws {
        let address = try listed(host).address
        let answer = HTTPResponse(
            status: 200, body: Data(FakeWeb.Reply.feed([.article("A")]).body.utf8), address: address)
        #expect(try rig.refresher.store(answer, of: address).answer().newArticles == 1)
        #expect(rig.web.requests.isEmpty)
    }

    @Test func aFeedThatMovesOntoAnotherJoinsIt() throws {
        try rig.library.follow([listed(host, folders: [["A"]]), listed("new.example", folders: [["B"]])]).answer()
        try rig.publish([Item("Both", guid: "1"), Item("Earlier", guid: "0")], at: "new.example")
        try rig.publish([Item("Both", guid: "1")])
        rig.web.replies[host]?.redirect = (try listed("new.example").address, true)
        try rig.refresh()
        #expect(try rig.library.feeds().answer().map(\.folders) == [[["A"], ["B"]]])
        #expect(try Set(rig.titles(.following)) == ["Both", "Earlier"])
    }

    @Test func aFailureIsKeptWithTheLastSuccess() throws {
        let success = rig.clock.date
        try rig.publish([.article("A")])
        rig.wait(days: 1)
        rig.web.replies[host] = .init(status: 500)
        let failure = try #require(rig.refresh().failures.first)
        #expect(failure.kind == .serverFault && failure.service.name == host)
        #expect(try rig.feed().failure == failure)
        #expect(try rig.library.lastSuccess(of: .everything).answer() == success)
        #expect(try rig.refresh(freshness: .recent).failures == [failure])
        #expect(rig.web.requests.count == 2)

        try rig.publish([.article("A")])
        #expect(try rig.feed().failure == nil)
        #expect(try rig.feed().lastSuccess == rig.clock.date)
    }

    @Test func recentAttemptsAreSkippedUnlessTheNetworkWasDown() throws {
        rig.web.replies[host] = .init(failure: HTTPError(.unknownHost, message: "No such host."))
        try rig.refresh()
        rig.web.replies[host] = .feed([])
        #expect(try rig.refresh(freshness: .recent).succeeded == 1)
        rig.clock.advance(by: .seconds(899))
        #expect(try rig.refresh(freshness: .recent).skipped == 1)
        rig.clock.advance(by: .seconds(1))
        #expect(try rig.refresh(freshness: .recent).succeeded == 1)
    }

    @Test(arguments: [(429, "120", 120), (503, "Thu, 15 Jan 2026 13:00:00 GMT", 3_600), (429, "99999999999", 86_400)])
    func retryAfterIsHonoured(status: Int, header: String, seconds: Int) throws {
        let end = rig.clock.date + TimeInterval(seconds)
        rig.web.replies[host] = .init(status: status, headers: ["Retry-After": header])
        try rig.refresh()
        rig.clock.advance(by: .seconds(seconds - 1))
        #expect(try rig.publish([]).failures.map(\.kind) == [.rateLimited(until: end)])
        #expect(rig.web.requests.count == 1)
        rig.clock.advance(by: .seconds(1))
        #expect(try rig.refresh().succeeded == 1)
    }

    @Test func aSlowFeedDelaysNoOtherAndIsFetchedOnce() throws {
        rig.web.replies[host] = .feed([.article("Quick")])
        let feeds = [try listed("slow.example"), try listed(host)]
        rig.refresher.refresh(feeds, freshness: .latest).sink { _ in }.cancel()
        var report: RefreshReport?
        rig.refresher.refresh([feeds[0]], freshness: .latest).runToEnd { report = $0.get() }
        #expect(try rig.titles() == ["Quick"])
        #expect(rig.refresher.progress == Refresher.Progress(done: 1, total: 2))

        rig.web.answerOldest(with: .feed([.article("Slow")]))
        #expect(report?.newArticles == 1)
        #expect(rig.web.requests.count == 2)
        #expect(rig.refresher.progress == nil)
    }

    @Test func aFailureIsStoredWhileAnotherFeedHangs() throws {
        rig.web.replies[host] = .init(status: 404)
        rig.refresher.refresh([try listed(host), try listed("slow.example")], freshness: .latest).runToEnd { _ in }
        rig.clock.advance(by: .milliseconds(100))
        #expect(try rig.feed().failure?.kind == .refusedRequest)
    }

    @Test func requestsAreBoundedForEachHostAndOverall() throws {
        let crowd = try (0..<50).map { try listed("crowd.example/\($0)") }
        rig.refresher.refresh(crowd, freshness: .latest).runToEnd { _ in }
        #expect(rig.web.held.count == FetchQueue.limitPerHost)
        rig.refresher.refresh(try (0..<200).map { try listed("h\($0).example") }, freshness: .latest).runToEnd { _ in }
        #expect(rig.web.held.count == FetchQueue.overallLimit)
    }

    @Test func fetchingWaitsWhenParsingFallsBehind() throws {
        let rig = Rig(parser: StalledWorker())
        rig.web.replies[host] = .init(body: String(repeating: " ", count: 1 << 20))
        rig.refresher.refresh(try (0..<100).map { try listed("\(host)/\($0)") }, freshness: .latest).runToEnd { _ in }
        #expect(rig.web.requests.count == RefreshPipeline.backlogLimit >> 20)
    }

    @Test func manyFeedsGiveFewNotifications() throws {
        try rig.library.follow((0..<2_000).map { try listed("\(host)/\($0)") }).answer()
        rig.web.replies[host] = .init(status: 500)
        var count = 0
        let cancellable = rig.library.changes.sink { count += 1 }
        #expect(try rig.refresher.refreshFollowed(freshness: .latest).answer().failures.count == 2_000)
        #expect(count == 2)
        cancellable.cancel()
    }

    @Test func aLongFeedIsStoredInPartsAndInOrder() throws {
        let items = (0..<1_300).map { Item("Note \($0)", guid: "same") }
        #expect(try rig.publish(items).newArticles == items.count)
        #expect(try rig.titles() == items.map(\.title))
        try rig.checkIndex()
    }

    @Test func aServicesRowsAreAsOldAsItsLatestAnswer() throws {
        let (feedID, now) = (FeedID(named: "wire"), rig.clock.date)
        for (age, expectedAge) in [(900.0, 900.0), (60, 60), (300, 60)] {
            try rig.library.store([], in: feedID, givenAt: now - age).answer()
            #expect(try rig.library.lastSuccess(of: .feeds([feedID])).answer() == now - expectedAge)
        }
    }
}

private struct StalledWorker: Worker {
    func run<Value: Sendable, Failure: Error>(
        _ work: @escaping @Sendable () -> Result<Value, Failure>
    ) -> AnyPublisher<Value, Failure> {
        Single { _ in AnyCancellable {} }.eraseToAnyPublisher()
    }
}
