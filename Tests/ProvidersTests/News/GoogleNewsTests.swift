import Feeds
import Providers
import Reactive
import TestSupport
import Testing

@MainActor
struct GoogleNewsTests {
    private static let results: String = """
        <rss version="2.0"><channel><title>"ferry" - Google News</title>
        <item><title>Ferry - a history - Tide &amp; Time</title><link>https://news.google.com/rss/articles/A?oc=5</link>
        <pubDate>Mon, 02 Mar 2026 08:00:00 GMT</pubDate>
        <description>&lt;a href="https://news.google.com/rss/articles/A"&gt;Ferry&lt;/a&gt;</description>
        <source url="https://tide.example">Tide &amp; Time</source></item>
        <item><title>Fares rise - Quay News - Boats, Weather and More</title>
        <link>https://news.google.com/rss/articles/B</link><pubDate>Tue, 03 Mar 2026 08:00:00 GMT</pubDate>
        <source url="https://quay.example">Quay News - Boats, Weather and More</source></item>
        <item><title>Undated - Island Record |</title><link>https://news.google.com/rss/articles/C</link>
        <source url="https://island.example">Island Record |</source></item>
        <item><title>No link - Quay News</title></item>
        </channel></rss>
        """

    private let bench: ServiceBench

    init() throws {
        bench = try ServiceBench(.response(Self.results))
    }

    @Test func namesThePublisherOnceAndListsNewestFirst() throws {
        let page = try #require(search("ferry").values.last).value
        #expect(page.rows.map(\.title) == ["Fares rise", "Ferry - a history", "Undated"])
        #expect(page.rows.map(\.source) == ["Quay News", "Tide & Time", "Island Record"])
        #expect(page.rows.compactMap { $0.summary ?? $0.body } == [])
        #expect(!page.hasMore)
    }

    @Test(arguments: [
        ("c++ & a=b #1 50% 東京", "c++ & a=b #1 50% 東京"),
        (#""night ferry" -cat"#, #""night ferry" -cat"#),
        ("Portland OR when:1d -site:a.example", #"Portland "OR" "when:1d" -"site:a.example""#),
        (#""this OR that" Dune: 12:30"#, #""this OR that" Dune: 12:30"#),
    ])
    func typedTextStaysText(typed: String, sent: String) {
        _ = search(typed)
        #expect(bench.transport.requests.map { $0.address.query["q"] } == [sent])
    }

    @Test(arguments: [
        ("gb", "en", "en-GB GB GB:en"), ("de", "de", "de DE DE:de"), ("br", "pt", "pt-BR BR BR:pt-419"),
        ("cn", "zh", "zh-CN CN CN:zh-Hans"), ("tw", "zh", "zh-TW TW TW:zh-Hant"), ("mx", "es", "es-419 MX MX:es-419"),
    ])
    func asksForTheRegionsEdition(country: String, language: String, edition: String) throws {
        _ = search("ferry", in: Region(country: country, language: language))
        let query = try #require(bench.transport.requests.first).address.query
        #expect(["hl", "gl", "ceid"].compactMap { query[$0] }.joined(separator: " ") == edition)
    }

    @Test func sendsNeitherABlankSearchNorAnEndlessOne() {
        #expect(search(" \n").values.last?.value.rows == [])
        #expect(search(String(repeating: "x", count: 501)).failure?.kind == .refusedRequest)
        #expect(bench.addresses == [])
    }

    @Test func aConsentPageIsNotAnEmptyList() {
        bench.reply(.response("<!doctype html><html><body>Before you continue</body></html>"))
        #expect(search("ferry").failure?.kind == .unreadableAnswer)
    }

    private func search(
        _ text: String, in region: Region = Region(country: "us", language: "en")
    ) -> Emissions<Answer<Page<Article>>, ServiceError> {
        GoogleNews(region: region, client: bench.client).search(text, freshness: .latest).outcome
    }
}
