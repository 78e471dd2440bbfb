import Feeds
import Providers
import Reactive
import TestSupport
import Testing

@MainActor
struct HackerNewsTests {
    /// Holds each item back for as long as a test says.
    private struct SlowTransport: HTTPTransport {
        let bench: ServiceBench
        let delay: (Int) -> Duration

        func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
            let answer = bench.transport.publisher(for: request)
            return itemID(in: request).map { answer.delay(for: delay($0), scheduler: bench.scheduler) } ?? answer
        }
    }

    private let bench: ServiceBench

    init() throws {
        bench = try ServiceBench(.silence)
    }

    private func serve(_ ranking: some Sequence<Int>, except odd: [Int: StubTransport.Reply] = [:]) {
        let list = "\(Array(ranking))"
        bench.transport.reply = { request in
            guard let id = itemID(in: request) else { return .response(list) }
            return odd[id] ?? .response(#"{"id": \#(id), "title": "Story \#(id)"}"#)
        }
    }

    private func top(page: Int = 1, _ freshness: Freshness = .recent) -> Emissions<[Int], ServiceError> {
        HackerNews(client: bench.client).stories(in: .top, page: page, freshness: freshness)
            .map { $0.value.rows.map(\.id) }.outcome
    }

    @Test func rowsComeInRankOrderHoweverTheAnswersDo() {
        serve(1...40, except: [4: .response("null")])
        let transport = SlowTransport(bench: bench) { .milliseconds([1: 20, 2: 90, 3: 10][$0] ?? 50) }
        let client = ServiceClient(
            transport: transport, worker: InlineWorker(), scheduler: bench.scheduler, cacheFolder: nil)
        var drafts: [[Int?]] = []
        let subscription = HackerNews(client: client).stories(in: .top, page: 1, freshness: .recent)
            .sink(receiveCompletion: { _ in }, receiveValue: { drafts.append($0.value.rows.map(\.rank)) })
        defer { subscription.cancel() }
        #expect(bench.transport.requests.compactMap(itemID) == Array(1...8))

        bench.scheduler.advance(by: .milliseconds(60))
        #expect(drafts == [[1]])
        bench.scheduler.advance(by: .seconds(1))
        let whole: [Int?] = (1...30).filter { $0 != 4 }
        #expect(drafts.last == whole)
        #expect(drafts.allSatisfy { whole.starts(with: $0) })
    }

    @Test(arguments: [
        (200, "null"), (200, #"{"id": 2, "title": "Gone", "dead": true}"#), (200, #"{"id": 2, "deleted": true}"#),
        (200, "<html>"), (401, #"{"error": "Permission denied"}"#), (500, ""),
    ])
    func aBadItemCostsOnlyItsRow(status: Int, body: String) {
        serve(1...3, except: [2: .response(body, status: status)])
        let outcome = top()
        #expect(outcome.values.last == [1, 3] && outcome.failure == nil)
    }

    @Test func aListWhoseItemsAllFailIsAFailure() {
        serve([1], except: [1: .response("", status: 500)])
        #expect(top().failure?.kind == .serverFault)
    }

    @Test func aStoredPageStandsUntilTheNewOneIsWhole() {
        serve(1...3)
        _ = top()
        serve([3, 1, 9])
        #expect(top().values == [[1, 2, 3]])
        #expect(top(.latest).values == [[1, 2, 3], [3, 1, 9]])

        bench.scheduler.advance(by: .seconds(600))
        bench.reply(.response("", status: 503))
        let outcome = top()
        #expect(outcome.values == [[3, 1, 9]] && outcome.failure?.kind == .serverFault)
    }

    @Test func aLaterPageIsCutFromTheFirstPagesRanking() {
        serve(1...33)
        _ = top()
        bench.scheduler.advance(by: .seconds(600))
        serve((1...33).reversed())
        #expect(top(page: 2).values.last == [31, 32, 33])
    }

    @Test func aJobHasNoPointsAndMayHaveNoLink() throws {
        let job = #"{"id": 1, "type": "job", "title": "R&amp;D", "url": "", "score": 1, "time": 1e300}"#
        serve([1], except: [1: .response(job)])
        let pages = HackerNews(client: bench.client).stories(in: .jobs, page: 1, freshness: .recent).outcome.values
        let story = try #require(pages.last?.value.rows.first)
        #expect(bench.addresses.first == "https://hacker-news.firebaseio.com/v0/jobstories.json")
        #expect(story.title == "R&D" && story.points == nil && story.link == nil && story.date == nil)
        #expect(story.article.link?.text == "https://news.ycombinator.com/item?id=1")
        #expect(Story(story.article)?.id == 1)
    }
}

private func itemID(in request: HTTPRequest) -> Int? {
    Int(request.address.path.dropFirst("/v0/item/".count).dropLast(".json".count))
}
