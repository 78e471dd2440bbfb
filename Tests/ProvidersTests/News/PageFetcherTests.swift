import Feeds
import Foundation
import Providers
import Reactive
import TestSupport
import Testing

@MainActor
struct PageFetcherTests {
    private let transport: StubTransport = StubTransport { _ in
        .response(InventedPage.page("<article>\(InventedPage.paragraphs(1...4))</article>"))
    }

    @Test func cachesAnArticle() throws {
        let home = try TemporaryHome()
        let first = try fetch("https://harbour.example/plan", cache: home).get()
        let second = try fetch("https://harbour.example/plan", cache: home).get()
        #expect(first.title == InventedPage.headline)
        #expect(second == first)
        #expect(transport.requests.count == 1)
    }

    @Test func givesTheReasonAndDoesNotCacheIt() throws {
        let home = try TemporaryHome()
        transport.reply = { _ in .response("data", headers: ["Content-Type": "application/pdf"]) }
        let service = Service(name: "harbour.example", credit: "harbour.example")
        let error = ServiceError(.unreadableAnswer, service: service, message: "This is a PDF, not a web page.")
        for _ in 1...2 {
            #expect(try fetch("https://www.harbour.example/plan", cache: home) == .failure(error))
        }
        #expect(transport.requests.count == 2)
    }

    @Test func doesNotAskGoogleNews() throws {
        let result = try fetch("https://news.google.com/rss/articles/abc", cache: nil)
        let error = #expect(throws: ServiceError.self) { try result.get() }
        #expect(error?.message == ExtractionError.googleNews.message)
        #expect(transport.requests.isEmpty)
    }

    private func fetch(_ link: String, cache: TemporaryHome?) throws -> Result<ExtractedPage, ServiceError> {
        let scheduler = TestScheduler()
        let client = ServiceClient(
            transport: transport, worker: InlineWorker(), scheduler: scheduler, cacheFolder: cache?.folder)
        var last: Result<ExtractedPage, ServiceError>?
        let address = try #require(WebAddress(link))
        let subscription = PageFetcher(client: client).page(at: address, reach: .anywhere, freshness: .recent).results()
            .sink {
                last = $0.map(\.value)
            }
        scheduler.advance()
        subscription.cancel()
        return try #require(last)
    }
}
