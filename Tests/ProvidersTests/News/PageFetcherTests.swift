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

    // MARK: Later pages

    private nonisolated static let pagers: [(first: String, link: String, second: String)] = [
        ("/plan", "<link rel=next href=?page=2>", "/plan?page=2"),
        ("/plan/", "<div class=pagination>Pages: 1 <a href=2/>2</a></div>", "/plan/2/"),
        ("/plan.1.html", "<link rel=next href=plan.2.html>", "/plan.2.html"),
        ("/plan", "<nav><a href=/plan/seite-2>Nächste Seite</a></nav>", "/plan/seite-2"),
        ("/plan", "<nav><a href=/plan/end>Next page ›</a></nav>", "/plan/end"),
    ]

    @Test(arguments: pagers)
    func joinsLaterPages(first: String, link: String, second: String) throws {
        serve([first: Self.page(1...4, then: link), second: Self.page(5...8)])
        #expect(try text(at: first) == InventedPage.text(1...8))
    }

    @Test(arguments: [
        "<link rel=next href=/ferry>", "<link rel=next title='Harbour plan' href=/plan-2>",
        "<nav><a rel=next href=/plan-2>Next post</a></nav>", "<link rel=next href=https://port.test/plan?page=2>",
        "<div id=comments><a href=?page=2>Next page</a></div>",
    ])
    func doesNotFetchWhatIsNoLaterPage(link: String) throws {
        serve(["/plan": Self.page(1...4, then: link)])
        #expect(try text(at: "/plan") == InventedPage.text(1...4))
        #expect(transport.requests.count == 1)
    }

    @Test func doesNotJoinTheNextPostOrTheSamePage() throws {
        let nextPost = Self.page(5...8).replacingOccurrences(of: InventedPage.headline, with: "Ferry times change")
        let paged = Self.page(1...4, then: "<link rel=next href=?page=2>")
        serve([
            "/posts/7": Self.page(1...4, then: "<link rel=next href=8>"), "/posts/8": nextPost, "/plan": paged,
            "/plan?page=2": paged,
        ])
        #expect(try text(at: "/posts/7") == InventedPage.text(1...4))
        #expect(try text(at: "/plan") == InventedPage.text(1...4))
    }

    @Test func givesTheAddressOfAPageThatFails() throws {
        serve(["/plan": Self.page(1...4, then: "<link rel=next href=?page=2>")])
        let ending = "\n\nContinued at https://harbour.example/plan?page=2"
        #expect(try text(at: "/plan") == InventedPage.text(1...4) + ending)
    }

    @Test func joinsAShortLastPage() throws {
        let last = InventedPage.page("<article><p>And so the council went home to bed.</p></article>")
        serve(["/plan/": Self.page(1...4, then: "<div>Pages: 1 <a href=2/>2</a></div>"), "/plan/2/": last])
        #expect(try text(at: "/plan/").hasSuffix("crane.\n\nAnd so the council went home to bed."))
    }

    @Test(arguments: ["<a href=/plan/3/>3</a>", "<a href=/plan/3/>Next</a>"])
    func givesTheAddressOfAThirdPageThatFails(link: String) throws {
        serve([
            "/plan/": Self.page(1...4, then: "<nav><a href=2/>2</a></nav>"),
            "/plan/2/": Self.page(5...8, then: "<nav>\(link)</nav>"),
        ])
        #expect(try text(at: "/plan/") == InventedPage.text(1...8) + "\n\nContinued at https://harbour.example/plan/3/")
    }

    @Test(arguments: ["", "<title>Error</title><p>Something has gone wrong, so please try again later.</p>"])
    func givesTheAddressOfANumberedPageWithNoArticle(second: String) throws {
        serve(["/plan/": Self.page(1...4, then: "<nav><a href=2/>2</a></nav>"), "/plan/2/": second])
        #expect(try text(at: "/plan/") == InventedPage.text(1...4) + "\n\nContinued at https://harbour.example/plan/2/")
    }

    @Test func stopsAtTenPages() throws {
        transport.reply = { request in
            let number = request.address.query["page"].flatMap { Int($0) } ?? 1
            return .response(Self.page(number * 3...number * 3 + 2, then: "<link rel=next href=?page=\(number + 1)>"))
        }
        let ending = "\n\nContinued at https://harbour.example/plan?page=11"
        #expect(try text(at: "/plan") == InventedPage.text(3...32) + ending)
        #expect(transport.requests.count == 10)
    }

    // MARK: Meta refresh

    @Test func followsARefreshOnlyFromAPageWithNoArticle() throws {
        serve(["/old": Self.refresh(to: "/plan"), "/plan": Self.page(1...4, then: Self.refresh(to: "/elsewhere"))])
        #expect(try text(at: "/old") == InventedPage.text(1...4))
    }

    @Test func givesUpOnALoopOfRefreshes() throws {
        serve(["/a": Self.refresh(to: "/b"), "/b": Self.refresh(to: "/a")])
        let error = #expect(throws: ServiceError.self) { try text(at: "/a") }
        #expect(error?.message == ExtractionError.forwardsEndlessly.message)
        #expect(transport.requests.count == 6)
    }

    @Test func doesNotFollowAPublicPageToALocalAddress() throws {
        serve(["/old": Self.refresh(to: "http://localhost/plan")])
        let error = #expect(throws: ServiceError.self) { try text(at: "/old") }
        #expect(error?.message == ExtractionError.forwardsToLocalAddress.message)
        #expect(transport.requests.count == 1)
    }

    // MARK: Support

    private static func page(_ paragraphs: ClosedRange<Int>, then link: String = "") -> String {
        InventedPage.page("<article>\(InventedPage.paragraphs(paragraphs))</article>\(link)")
    }

    private static func refresh(to target: String) -> String {
        "<meta http-equiv=refresh content='0; url=\(target)'>"
    }

    /// The keys are paths with their queries.
    private func serve(_ pages: [String: String]) {
        transport.reply = { request in
            let page = pages.first { request.address.text == "https://harbour.example" + $0.key }?.value
            return .response(page ?? "", status: page == nil ? 404 : 200)
        }
    }

    private func text(at path: String) throws -> String {
        Document(html: try fetch("https://harbour.example" + path, cache: nil).get().html, base: nil).plainText
    }

    private func fetch(_ link: String, cache: TemporaryHome?) throws -> Result<ExtractedPage, ServiceError> {
        let scheduler = TestScheduler()
        let client = ServiceClient(
            transport: transport, worker: InlineWorker(), scheduler: scheduler, cacheFolder: cache?.folder)
        var last: Result<ExtractedPage, ServiceError>?
        let address = try #require(WebAddress(link))
        let subscription = PageFetcher(client: client).page(at: address, reach: .anywhere, freshness: .recent).first()
            .results().sink {
                last = $0.map(\.value)
            }
        scheduler.advance()
        subscription.cancel()
        return try #require(last)
    }
}
