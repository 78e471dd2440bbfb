import Feeds
import Foundation
import Library
import Providers
import Reactive
import TestSupport
import Testing

@testable import ViewModels

/// Answers every request with one feed.
@MainActor
private final class OneFeed: HTTPTransport {
    var title: String = "Quay News"
    var movedTo: WebAddress?

    func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        let body = "<rss><channel><title>\(title)</title><item><title>Tide</title></item></channel></rss>"
        var response = HTTPResponse(status: 200, body: Data(body.utf8), address: movedTo ?? request.address)
        response.hasMovedPermanently = movedTo != nil
        return Just(response).setFailureType(to: HTTPError.self)
    }
}

@MainActor
struct SubscriptionStoreTests {
    private let scheduler: TestScheduler = TestScheduler()
    private let web: OneFeed = OneFeed()
    private let folder: TemporaryFolder
    private let container: AppContainer

    init() throws {
        folder = try TemporaryFolder()
        let worker = InlineWorker()
        let library = Library(
            file: folder.url.appending(path: "library.sqlite"), reader: worker, counter: worker, writer: worker,
            scheduler: scheduler)
        let region = Region(country: "us", language: "en")
        container = AppContainer(
            AppContainer.Configuration(
                region: region, scheduler: scheduler, transport: web, worker: worker, library: library))
    }

    @Test func aFeedThatWasAddedAndOpenedStillTakesItsPublishersName() throws {
        add("quay.example")
        let sources = container.makeSources(.following)
        wait()
        let articles = container.makeArticles(only: try #require(sources.selectedRow).section)
        wait()
        web.title = "The Quay"
        articles.reload()
        wait()
        #expect(sources.rows.map(\.source.name) == ["The Quay"])
    }

    @Test func aCatalogueFeedThatHasMovedIsShownAsFollowedAndCanBeUnfollowed() throws {
        web.movedTo = WebAddress("https://elsewhere.example/rss")
        let sources = container.makeSources()
        for isFollowed in [true, false] {
            sources.toggleFollowing(try #require(sources.selectedRow))
            wait()
            #expect(sources.selectedRow?.stored?.address == web.movedTo)
            #expect(sources.selectedRow?.isFollowed == isFollowed)
        }
    }

    @Test func aCatalogueFeedThatIsFollowedOverHTTPIsShownAsFollowed() throws {
        let sources = container.makeSources()
        let address = try #require(sources.selectedRow?.source.feed)
        add(address.text.replacingOccurrences(of: "https:", with: "http:"))
        #expect(sources.selectedRow?.isFollowed == true)
        sources.toggleFollowing(try #require(sources.selectedRow))
        wait()
        #expect(sources.selectedRow?.isFollowed == false)
    }

    @Test func aChangeThatChangedNothingIsNotWhatUndoTakesBack() {
        add("quay.example")
        let articles = container.makeArticles(only: .following)
        wait()
        articles.markRead(.all, named: "the list")
        articles.markRead(.all, named: "the list")
        #expect(articles.rows.map(\.isRead) == [true])
        container.edits.undo()
        #expect(articles.rows.map(\.isRead) == [false])
    }

    @Test func aLibraryThatIsSetAsideInTheBackgroundIsReported() async throws {
        add("quay.example")
        let file = folder.url.appending(path: "library.sqlite")
        for name in try FileManager.default.contentsOfDirectory(atPath: folder.url.path) {
            try FileManager.default.moveItem(
                at: folder.url.appending(path: name), to: folder.url.appending(path: "old " + name))
        }
        try Data(repeating: 7, count: 8_192).write(to: file)
        container.subscriptions.feeds().runToEnd { _ in }
        await withCheckedContinuation { turn in DispatchQueue.main.async { turn.resume() } }
        #expect(container.notices.current?.text.contains("damaged-1") == true)
        #expect(!container.edits.canUndo)
    }

    private func add(_ address: String) {
        let prompt = container.makeAddSource()
        prompt.text = address
        prompt.submit()
        wait()
        #expect(prompt.state == .accepted)
    }

    private func wait() {
        scheduler.advance(by: .seconds(2))
    }
}
