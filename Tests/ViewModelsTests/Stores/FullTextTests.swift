import Feeds
import Library
import Reactive
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct FullTextTests {
    private let bench: SampleBench = SampleBench()
    private let feedID: FeedID

    private var container: AppContainer { bench.container }
    private var pageRequests: [String] { bench.requests(to: "posts.example").map(\.path) }

    init() throws {
        let text = String(
            repeating: "<p>The tide came in over the quay, and then it went out again, as it does.</p>", count: 12)
        bench.network.answers["posts.example"] = (200, "<html><body><article>\(text)</article></body></html>")
        bench.followNotes(1...3)
        let feeds = bench.container.subscriptions.followedFeeds().outcome.values
        feedID = try #require(feeds.first?.first).id
    }

    private func change(_ change: FeedChange) {
        #expect(container.feedEdits.apply([change], to: feedID).outcome.values.count == 1)
    }

    private func refresh() {
        container.subscriptions.refreshAll().runToEnd { _ in }
    }

    private func open(_ index: Int) throws -> ReaderViewModel {
        let window = container.configuration.library.rows(matching: ArticleFilter(.following), at: .start, count: 9)
        let reader = container.makeReader(for: try #require(window.outcome.values.first).rows[index], in: nil)
        bench.wait()
        return reader
    }

    @Test func alwaysFetchesUnreadPagesInTurnAndTheyReadOffline() throws {
        change(.fullText(.always))
        refresh()
        bench.wait(.milliseconds(900))
        #expect(pageRequests == ["/3"])
        bench.wait(.seconds(5))
        refresh()
        bench.wait(.seconds(5))
        #expect(pageRequests == ["/3", "/2", "/1"])

        bench.network.isDown = true
        let reader = try open(1)
        #expect(reader.text?.document.plainText.contains("over the quay") == true && reader.error == nil)
    }

    @Test func autoFetchesNothingAhead() throws {
        refresh()
        bench.wait(.seconds(5))
        #expect(pageRequests.isEmpty)
        #expect(try open(0).text?.article.bodySource == .page)
    }

    @Test func neverFetchesAPageUnlessItIsReloaded() throws {
        change(.fullText(.never))
        let reader = try open(0)
        reader.toggleSaved(reader.row)
        #expect(pageRequests.isEmpty && reader.text?.document.plainText == "Only a taste…")
        reader.reload()
        #expect(pageRequests == ["/3"])
    }

    @Test(arguments: [(429, 1), (404, 3)])
    func aRefusalIsNotRepeatedAtTheNextRefresh(status: Int, requestCount: Int) {
        bench.network.answers["posts.example"] = (status, "")
        change(.fullText(.always))
        for _ in 1...2 {
            refresh()
            bench.wait(.seconds(5))
        }
        #expect(pageRequests.count == requestCount)
    }

    @Test func aShortIntervalIsKeptBetweenTheUsualRefreshes() {
        let before = bench.requests(to: "notes.example").count
        change(.interval(.minutes(5)))
        bench.wait(.minutes(12))
        #expect(bench.requests(to: "notes.example").count == before + 2)
        change(.paused(true))
        bench.wait(.minutes(12))
        #expect(bench.requests(to: "notes.example").count == before + 2)
    }
}
