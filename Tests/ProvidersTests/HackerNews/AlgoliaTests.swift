import Feeds
import Reactive
import TestSupport
import Testing

@testable import Providers

@MainActor
struct AlgoliaTests {
    private func thread(_ body: String, ranking: [Int] = []) throws -> Emissions<CommentThread, ServiceError> {
        let story = Story(id: 1, title: "A story", rankedComments: ranking)
        let bench = try ServiceBench(.response(body))
        return Algolia(client: bench.client).thread(of: story, freshness: .recent).map(\.value).outcome
    }

    @Test func aThreadIsFlattenedInReadingOrder() throws {
        let body = #"""
            {"id": 1, "author": "op", "options": [{"id": 20, "type": "pollopt", "text": "Yes"}], "children": [
              {"id": 2, "author": "a", "text": "if (x) { \"}\" \\", "children": []},
              {"children": [{"id": 7, "text": "late"}, {"id": 5, "text": "early"}], "id": 3, "author": null},
              {"id": 4, "author": null, "text": null, "children": []},
              {"id": 6, "author": "b", "text": "ranked"}]}
            """#
        let comments = try #require(thread(body, ranking: [6]).values.last).comments
        #expect(
            comments.map { [$0.id, $0.depth, $0.replyCount] } == [
                [6, 0, 0], [3, 0, 2], [5, 1, 0], [7, 1, 0], [2, 0, 0],
            ])
        #expect(comments.last?.text.plainText == #"if (x) { "}" \"#)
    }

    @Test func anyDepthCanBeRead() throws {
        let openings = (1...3_000).map { #"{"id": \#($0), "text": "Yes.", "children": ["# }
        let body = openings.joined() + String(repeating: "]}", count: openings.count)
        let comments = try #require(thread(body).values.last).comments
        #expect(comments.last?.depth == 2_998 && comments.first?.replyCount == 2_998)
    }

    @Test(arguments: ["", "null", "[]", "{}", #"{"id": 1, "children": [{"id": 2, "text": "cut"#, "<html>{}"])
    func whatIsNoThreadIsUnreadable(body: String) throws {
        #expect(try thread(body).failure?.kind == .unreadableAnswer)
    }

    @Test func aSearchStaysTextAndPagesFromZero() throws {
        let body = #"{"nbPages": 2, "hits": [{"objectID": "8", "title": "C & C++"}, {"objectID": "9", "title": null}]}"#
        let bench = try ServiceBench(.response(body))
        let page = Algolia(client: bench.client).search(
            StorySearch("c++ &tags=x"), at: bench.scheduler.date, page: 1, freshness: .recent
        ).outcome.values.last
        #expect(page?.value.rows.map(\.id) == [8] && page?.value.hasMore == true)
        let expected = ["query": "c++ &tags=x", "tags": "story", "hitsPerPage": "30", "page": "0"]
        #expect(bench.transport.requests.first?.address.query == expected)
    }

    @Test(
        arguments: [
            ("https://www.notes.example/tides/?utm_source=feed", 2), ("https://notes.example/tides-two", 3),
            ("https://notes.example/", nil), ("https://news.google.com/rss/articles/abc", 1),
        ] as [(String, Int?)])
    func anArticlesStoryIsTheMostDiscussedOfThatVeryPage(link: String, id: Int?) throws {
        let body = """
            {"hits": [
              {"objectID": "1", "title": "On Tides", "url": "https://notes.example/tides", "num_comments": 2},
              {"objectID": "2", "title": "Tides", "url": "http://www.notes.example/tides/", "num_comments": 40},
              {"objectID": "3", "title": "More", "url": "https://notes.example/tides-two", "num_comments": 99}]}
            """
        let bench = try ServiceBench(.response(body))
        let article = Article(id: "a", title: "On tides", link: try web(link), source: "Notes")
        #expect(Algolia(client: bench.client).story(about: article).outcome.values.map { $0?.id } == [id])
    }
}
