import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Library

@MainActor
struct HostPauseTests {
    private let rig: Rig = Rig()
    private let host: String = "harbour.example"

    @Test func aRateLimitPausesItsHostInTheNextRunToo() throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "library.sqlite")
        let first = Rig(file: file)
        first.web.replies = [host: .init(status: 429, headers: ["Retry-After": "600"]), "other.example": .feed([])]
        let feeds = try (0..<12).map { try listed("\(host)/\($0)") } + [listed("other.example")]
        let report = try first.refresher.refresh(feeds, freshness: .latest).answer()
        #expect(report.failures.count(where: \.isRateLimit) == 12 && report.succeeded == 1)
        #expect(first.web.requests.count == 2)

        let second = Rig(file: file)
        second.web.replies[host] = .feed([])
        #expect(try second.refresh("\(host)/new").failures.map(\.isRateLimit) == [true])
        #expect(second.web.requests.isEmpty)
        second.clock.advance(by: .seconds(600))
        #expect(try second.refresh("\(host)/new").succeeded == 1)
    }

    @Test func aPauseWithNoEndStopsPollsAndNotTheUser() throws {
        rig.web.replies[host] = .init(status: 429)
        try rig.refresh()
        rig.web.replies[host] = .feed([])
        #expect(try rig.refresh("\(host)/other", freshness: .scheduled).succeeded == 0)
        #expect(try rig.refresh("\(host)/other", freshness: .latest).succeeded == 1)
    }

    /// The host allows two requests in each refresh. One of its feeds has gone missing, and one is always refused.
    @Test func everyFeedOnAStrictHostHasItsTurn() throws {
        var allowance = 0
        var loaded: Set<String> = []
        let transport = StubTransport { request in
            allowance -= 1
            let path = request.address.path
            if allowance < 0 || path == "/1/feed" { return .response("", status: 429, headers: ["Retry-After": "60"]) }
            if path == "/0/feed" { return .response("", status: 404) }
            loaded.insert(path)
            return .response("<rss><channel><title>Desk</title></channel></rss>")
        }
        let refresher = Refresher(
            library: rig.library, transport: transport, worker: InlineWorker(), scheduler: rig.clock)
        try rig.library.follow((0..<12).map { try listed("\(host)/\($0)") }).answer()
        for _ in 1...10 {
            allowance = 2
            try refresher.refreshFollowed(freshness: .scheduled).answer()
            rig.clock.advance(by: .minutes(30))
        }
        #expect(loaded.count == 10)
    }

    @Test func aStrictHostGetsOneRequestAtATime() throws {
        rig.web.replies[host] = .init(status: 429)
        try rig.refresh()
        rig.web.replies = [:]
        rig.refresher.refresh(try (0..<4).map { try listed("\(host)/\($0)") }, freshness: .latest).runToEnd { _ in }
        #expect(rig.web.held.count == 1)
    }
}
