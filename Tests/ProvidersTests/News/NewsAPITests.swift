import Feeds
import Foundation
import Providers
import TestSupport
import Testing

@MainActor
struct NewsAPITests {
    private let bench: ServiceBench

    init() throws {
        bench = try ServiceBench(.response(NewsAPIFixtures.articles))
    }

    private func news(country: String = "us", language: String = "en") -> NewsAPI {
        NewsAPI(key: "news-key", region: Region(country: country, language: language), client: bench.client)
    }

    private func page(_ query: NewsQuery, _ number: Int = 1) -> Page<Article>? {
        news().articles(query, page: number, freshness: .recent).outcome.values.last?.value
    }

    @Test func asksEachEndpoint() {
        _ = [page(.headlines(.science)), page(.source("quay-post"), 2), page(.search(" c++ & \"tea\" "))]
        _ = news(language: "ja").articles(.search("港"), page: 1, freshness: .recent).outcome
        _ = news().sources(country: "CN", freshness: .recent).outcome
        let expected = [
            "top-headlines?country=us&category=science&pageSize=50&page=1",
            "top-headlines?sources=quay-post&pageSize=50&page=2",
            "everything?q=c%2B%2B%20%26%20%22tea%22&language=en&sortBy=publishedAt&pageSize=50&page=1",
            "everything?q=%E6%B8%AF&sortBy=publishedAt&pageSize=50&page=1",
            "top-headlines/sources?country=zh",
        ]
        #expect(bench.addresses == expected.map { "https://newsapi.org/v2/" + $0 })
        #expect(bench.transport.requests.allSatisfy { $0.headers == ["X-Api-Key": "news-key"] })
    }

    @Test func tidiesRowsAndDropsOnlyTheBadOnes() {
        let expected = [
            Article(
                id: "quaypost.example/ferry", title: "Ferry & <tram> return",
                link: WebAddress("https://quaypost.example/ferry?utm_source=api"), source: "The Quay Post",
                author: "Staff", date: Date(feedDate: "2026-01-31T08:00:00Z"), summary: "Fares are unchanged.",
                body: "<p>Boats</p><p>Trams &amp; more</p><p>The first sailing…</p>",
                picture: WebAddress("https://pictures.example/ferry.jpg")),
            Article(
                id: "news.google.com/rss/articles/x", title: "Tide turns",
                link: WebAddress("https://news.google.com/rss/articles/x"), source: "Bay - Radio"),
            Article(
                id: "odd.example/", title: "Odd fields", link: WebAddress("http://odd.example"), source: "odd.example"),
        ]
        #expect(page(.headlines(.general))?.rows == expected)
    }

    @Test func pagesByTheTotalUpToTheCap() {
        #expect([1, 2, 3, 0, .max].map { page(.source("a"), $0)?.hasMore } == [true, false, false, false, false])
        #expect(bench.addresses.count == 2)
        bench.reply(
            .response(#"{"status": "error", "code": "maximumResultsReached", "message": "No more."}"#, status: 426))
        #expect(page(.source("b"), 2) == Page(rows: []))
    }

    @Test func aBlankOrOverlongSearchCostsNoRequest() {
        let long = news().articles(.search(String(repeating: "a", count: 501)), page: 1, freshness: .recent)
        #expect(long.outcome.failure?.message == "A search can have at most 500 characters.")
        #expect(page(.search(" ")) == Page(rows: []) && bench.addresses.isEmpty)
    }

    @Test func readsSourcesInISOCodes() {
        bench.reply(.response(NewsAPIFixtures.sources))
        let rows = ["il", "is"].map { news().sources(country: $0, freshness: .recent).outcome.values.last?.value.rows }
        let first = Source(
            id: "coast", name: "Coast", summary: "News of the shore.", link: WebAddress("https://coast.example"),
            category: .general, country: "il", language: "ur")
        #expect(rows[0]?.first == first)
        #expect(rows.map { $0?.map(\.id) } == [["coast", "hill", "new"], ["hill", "new"]])
    }

    @Test func headlinesAbroadComeFromTheCountrysSourcesOrElseFromAmerica() {
        bench.transport.reply = {
            .response($0.address.path.hasSuffix("sources") ? NewsAPIFixtures.sources : NewsAPIFixtures.articles)
        }
        for category in [NewsCategory.general, .sports] {
            #expect(
                news(country: "gb").articles(.headlines(category), page: 1, freshness: .recent).outcome.values.count
                    == 1)
        }
        let filters = bench.transport.requests.map { $0.address.query["sources"] ?? $0.address.query["country"] }
        #expect(filters == ["gb", "coast,hill", "us"])
    }

    @Test(arguments: [
        (
            "apiKeyInvalid", 401,
            "NewsAPI refused the key. Check NEWSAPI_KEY, or get a new key at https://newsapi.org/register."
        ),
        (
            "apiKeyMissing", 401,
            "NewsAPI needs a key. Get a free key at https://newsapi.org/register and set NEWSAPI_KEY to it."
        ),
        ("rateLimited", 429, "NewsAPI's rate limit has been reached. Try again in 60 minutes."),
        ("apiKeyExhausted", 401, "NewsAPI's rate limit has been reached. Try again in 60 minutes."),
        ("parameterInvalid", 429, "NewsAPI declined the request. Try another choice or search."),
        ("unexpectedError", 200, "NewsAPI has a fault on its side. Try again later."),
        ("somethingNew", 503, "NewsAPI has a fault on its side. Try again later."),
    ])
    func theCodeDecidesTheError(code: String, status: Int, advice: String) throws {
        bench.reply(.response(#"{"status": "error", "code": "\#(code)", "message": "Its own words."}"#, status: status))
        let error = try #require(news().articles(.headlines(.general), page: 1, freshness: .recent).outcome.failure)
        #expect("\(error.cause) \(error.remedy(now: bench.scheduler.date))" == advice)
        #expect(error.message == "Its own words.")
    }
}
