import Feeds
import Foundation
import Providers
import Testing

@testable import Sample

@MainActor
struct SampleNewsTests {
    @Test(arguments: NewsCategory.allCases, ["us", "gb", "jp"])
    func everyArticleArrivesWhole(category: NewsCategory, country: String) throws {
        let client = SampleClient(country: country)
        let samples = SampleArticle.all(in: category)
        let articles = try client.articles(.headlines(category))

        try #require(articles.count == samples.count && articles.count >= 5)
        for (article, sample) in zip(articles, samples) {
            let expected = Article(
                id: article.id, title: sample.title, link: WebAddress(sample.link), source: sample.source.name,
                author: sample.author, date: sample.date(now: client.scheduler.date), summary: sample.summary,
                body: article.body, picture: WebAddress(sample.picture))
            #expect(article == expected)
            #expect(words(in: article.body ?? "") == words(in: sample.body))
        }
    }

    @Test(arguments: [
        ("ferry cat", "It was the first night crossing in 31 years.</p>"),
        ("ferry cat", "<p>Sunday · 22:15 · 22:50 · £3.20</p>"),
        ("ferry cat", "<p>• Bicycles and prams travel free.</p>"),
        ("trams announce", "<p>announce(stops[index])</p>"),
    ])
    func aBodyBreaksOnlyBetweenParagraphs(query: String, html: String) throws {
        let body = try #require(SampleClient().articles(.search(query)).first?.body)
        #expect(body.contains(html))
    }

    @Test(arguments: NewsCategory.allCases)
    func aSectionIsNewestFirst(category: NewsCategory) {
        let ages = SampleArticle.all(in: category).map(\.minutesAgo)
        #expect(ages == ages.sorted())
    }

    @Test(arguments: ["us", "gb", "de", "za"])
    func everyCountryHasEverySource(country: String) throws {
        let sources = try SampleClient().sources(in: country)
        #expect(sources.map(\.name).sorted() == SampleSource.all.map(\.name).sorted())
        #expect(sources.allSatisfy { $0.country == country && $0.category != nil && $0.summary != nil })
    }

    @Test func theSourcesShareOutAllTheArticles() throws {
        let client = SampleClient()
        var links: Set<WebAddress> = []
        for source in try client.sources(in: "us") {
            let articles = try client.articles(.source(source.id))
            #expect(Set(articles.map(\.source)) == [source.name])
            links.formUnion(articles.compactMap(\.link))
        }
        #expect(links.count == SampleArticle.all.count)
        #expect(links.allSatisfy { $0.host.hasSuffix(".example") })
    }

    @Test(arguments: [
        ("CAT ferry", ["/night-ferry", "/stowaway"]),
        ("ZÜRICH", ["/zurich-clock", "/clock-inquiry", "/pigeon-torque", "/price-of-time"]),
        ("łódź", ["/lodz-chimney"]),
        ("駅長", ["/station-cat"]),
        ("ferry octopus", []),
        ("&?", []),
    ])
    func aSearchNeedsEveryWord(query: String, paths: [String]) throws {
        #expect(try SampleClient().articles(.search(query)).map(\.link?.path) == paths)
    }

    private func words(in html: String) -> [Substring] {
        html.strippingHTML.split(separator: " ").filter { $0 != "·" && $0 != "•" }
    }
}
