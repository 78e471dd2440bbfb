import Feeds
import Foundation
import Providers
import Reactive
import Sample
import Testing

@MainActor
struct SampleFeedTests {
    private let scheduler: TestScheduler = TestScheduler()
    private let sources: [Source] = Catalogue.sample.sources(in: "us")

    private var transport: SampleTransport { SampleTransport(scheduler: scheduler) }

    @Test func everySectionHasSourcesOfItsOwn() {
        let region = Region(country: "gb", language: "en")
        let selections = NewsCategory.allCases.map { Catalogue.sample.selection($0, in: region) }
        #expect(selections.allSatisfy { !$0.isFallback && !$0.sources.isEmpty })
    }

    @Test func feedsCarryTheSameArticlesAsNewsAPI() throws {
        for source in sources {
            let articles = try SampleClient().articles(.source(source.id))
            let items = try items(of: source)
            #expect(items.map(\.title) == articles.map(\.title))
            #expect(items.map(\.link) == articles.map(\.link))
            #expect(items.map(\.date) == articles.map(\.date))
        }
    }

    @Test func aFewArticlesAreWholeOnlyOnTheirPages() throws {
        let teasers = try sources.flatMap(items).filter { $0.body?.contains("<p>") != true }
        #expect(teasers.count == 3)
        for teaser in teasers {
            let page = try response(from: teaser.link)
            let article = try Extractor.article(in: page.body, contentType: nil, address: page.address)
            #expect(article.title == teaser.title)
            #expect(article.html.contains("<p>") && !article.html.contains("is invented"))
        }
    }

    @Test(arguments: ["island-notices", "ferry-log", "plot-nineteen", "works-here", "slow-loaf"])
    func theShortPostsOfABlogHavePagesThatCanBeRead(blog: String) throws {
        let feed = try response(from: WebAddress("https://\(blog).example/feed.xml"))
        let items = try FeedParser.parse(feed.body, contentType: nil, address: feed.address).items
        #expect(!items.isEmpty)
        for item in items {
            let page = try response(from: item.link)
            #expect(try Extractor.article(in: page.body, contentType: nil, address: page.address).title == item.title)
        }
    }

    @Test func aHomePageNamesItsFeed() throws {
        let found = try value(of: FeedFinder(transport: transport, worker: InlineWorker()).find("off-by-one.example"))
            .feed
        #expect(found.address == Catalogue.sample.source(withID: "off-by-one")?.feed)
    }

    @Test func googleNewsSearchesTheArticles() throws {
        let client = ServiceClient(transport: transport, worker: InlineWorker(), scheduler: scheduler, cacheFolder: nil)
        let news = GoogleNews(region: Region(country: "us", language: "en"), client: client)
        let rows = try value(of: news.search("night ferry Tarrowby", freshness: .latest)).value.rows
        #expect(rows.map(\.title) == ["Night ferry returns after 31 years, and so does its cat"])
        #expect(rows.map(\.source) == ["Harbour Lantern"])
    }

    private func items(of source: Source) throws -> [ParsedItem] {
        try FeedParser.parse(response(from: source.feed).body, contentType: nil, address: source.feed).items
    }

    private func response(from address: WebAddress?) throws -> HTTPResponse {
        try value(of: transport.publisher(for: HTTPRequest(#require(address))))
    }

    private func value<Value, Failure>(of publisher: AnyPublisher<Value, Failure>) throws -> Value {
        var last: Result<Value, Failure>?
        publisher.results().sink { last = $0 }.cancel()
        return try #require(last).get()
    }
}
