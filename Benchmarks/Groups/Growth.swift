import Feeds
import Foundation
import Providers
import Reactive
import TUI

/// Work at its usual size and at ten times that. Linear work takes ten times as long.
@MainActor
enum Growth {
    static func table() throws -> Table {
        let jobs: [(name: String, size: Int, time: @MainActor (Int) throws -> Duration)] = [
            ("Parsing a feed of 50 articles", 50, parseFeed),
            ("Extracting a page of 40 paragraphs", 40, extractPage),
            ("Reading and wrapping a thread of 300 comments", 300, readThread),
            ("Wrapping a paragraph of 200 words", 200, wrapParagraph),
        ]
        var table = Table(["Growth", "Usual size", "Ten times the size", "Ratio"])
        for job in jobs {
            let (usual, large) = try (job.time(job.size), job.time(10 * job.size))
            table.add([job.name, usual.figure, large.figure, "\((large / usual).figure)×"])
        }
        return table
    }

    private static func parseFeed(articles count: Int) throws -> Duration {
        var author = Author()
        let items = (0..<count).map { author.item(at: "\($0)", date: .now) }
        let feed = Data.feed(named: "Journal", items: Data(items: items))
        return try Stopwatch.time(making: count) {
            try FeedParser.parse(feed, contentType: nil, address: nil).items.count
        }
    }

    private static func extractPage(paragraphs count: Int) throws -> Duration {
        var author = Author()
        let menu = (0..<2 * count).map { #"<li><a href="/\#($0)">\#(author.words(2))</a></li>"# }.joined()
        let sections = (0..<count / 4).map { _ in "<div><h2>\(author.words(4))</h2>\(author.paragraphs(4))</div>" }
        let html = """
            <html><head><title>\(author.words(9))</title></head><body><nav><ul>\(menu)</ul></nav>
            <div>\(sections.joined())</div><footer><ul>\(menu)</ul></footer></body></html>
            """
        let page = Data(html.utf8)
        return try Stopwatch.time(making: 200 * count) {
            try Extractor.article(in: page, contentType: "text/html", address: nil).html.utf8.count
        }
    }

    private static func readThread(comments count: Int) throws -> Duration {
        var author = Author()
        let transport = FixedTransport(body: Data(author.thread(comments: count).utf8))
        let client = ServiceClient(
            transport: transport, worker: InlineWorker(), scheduler: TestScheduler(), cacheFolder: nil)
        let stored = Data(#"{"id": 0, "title": "Thread", "rankedComments": []}"#.utf8)
        let story = try JSONDecoder().decode(Story.self, from: stored)
        return try Stopwatch.time(making: count) {
            var comments: [CommentThread.Comment] = []
            Algolia(client: client).thread(of: story, freshness: .latest)
                .sink(receiveCompletion: { _ in }, receiveValue: { comments = $0.value.comments })
                .cancel()
            return comments.count { !$0.text.printed(title: nil).isEmpty }
        }
    }

    private static func wrapParagraph(words count: Int) throws -> Duration {
        var author = Author()
        let document = Document(html: "<p>\(author.words(count))</p>", base: nil)
        return try Stopwatch.time(making: 3 * count) { document.printed(title: nil).utf8.count }
    }
}

/// Answers every request at once, and alike.
private struct FixedTransport: HTTPTransport {
    let body: Data

    func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        Just(HTTPResponse(status: 200, body: body, address: request.address)).setFailureType(to: HTTPError.self)
    }
}
