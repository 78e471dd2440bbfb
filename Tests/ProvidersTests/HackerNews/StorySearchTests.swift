import Feeds
import Foundation
import Reactive
import Search
import TestSupport
import Testing

@testable import Providers

@MainActor
struct StorySearchTests {
    private static let now: Date = Date(timeIntervalSince1970: 1_000_000)
    private static let hits: String = #"{"nbPages": 1, "hits": [{"objectID": "8", "title": "Tides"}]}"#

    private func ids(found text: String, on bench: ServiceBench) -> [Story.ID]? {
        Algolia(client: bench.client).search(StorySearch(text), at: bench.scheduler.date, page: 1, freshness: .recent)
            .outcome.values.last?.value.rows.map(\.id)
    }

    @Test func formsAreTakenOutAndTheRestStaysAsTyped() {
        let search = StorySearch(#"c++ SINCE:1W "sort:of thing" before:2d -rust sort:date title:x"#)
        #expect(search.words == #"c++ "sort:of thing" -rust title:x"# && search.order == .date)
        #expect(search.since == .ago(604_800) && search.before == .ago(172_800))
        #expect(search.mistake(at: Self.now) == nil)
    }

    @Test(arguments: [
        ("a since:soon", "not “soon”"), ("a before:2026-02-30", "not “2026-02-30”"),
        ("a since:", "since: takes an age"),
        ("a sort:points", "date or relevance"), ("a -since:1d", "no minus sign"), ("a since:1d before:1w", "earlier"),
    ])
    func aBadValueHasAMessage(text: String, message: String) {
        let search = StorySearch(text)
        #expect(search.words == "a" && search.mistake(at: Self.now)?.contains(message) == true)
    }

    @Test func aFormIsNeverAddedInsideAPhrase() {
        let text = StorySearch(#"since:1d "night boat"#).text(without: [.since], adding: (.since, "1w"))
        #expect(text == #""night boat" since:1w"#)
    }

    @Test(
        arguments: [
            ("tides sort:date", "/api/v1/search_by_date", "tides", nil),
            ("tides since:2h before:1h", "/api/v1/search", "tides", "created_at_i>=992800,created_at_i<996400"),
            ("since:99999999999999999999999w", "/api/v1/search", "", "created_at_i>=0"),
        ] as [(String, String, String, String?)])
    func theOrderAndTheTimeAreAlgoliasToApply(text: String, path: String, words: String, filter: String?) throws {
        let bench = try ServiceBench(.response(Self.hits))
        _ = Algolia(client: bench.client).search(StorySearch(text), at: Self.now, page: 1, freshness: .recent).outcome
        let address = try #require(bench.transport.requests.first).address
        #expect(address.path == path && address.query["query"] == words && address.query["numericFilters"] == filter)
    }

    @Test func aSearchBackFromNowIsCachedAsAnyOtherIs() throws {
        let bench = try ServiceBench(.response(Self.hits))
        #expect(ids(found: "tides since:1w", on: bench) == [8])
        bench.scheduler.advance(by: .seconds(299))
        #expect(ids(found: "since:1w tides", on: bench) == [8] && bench.addresses.count == 1)
        #expect(ids(found: "tides since:1d", on: bench) == [8] && bench.addresses.count == 2)

        bench.scheduler.advance(by: .seconds(86_400))
        bench.reply(.response("", status: 503))
        #expect(ids(found: "tides since:1w", on: bench) == [8] && bench.addresses.count == 3)
    }

    @Test func aCommentsNumberLeadsToItsWholeThreadEvenFromTheCache() throws {
        let bench = try ServiceBench(.silence)
        bench.transport.reply = { request in
            request.address.path.hasSuffix("/3")
                ? .response(#"{"id": 3, "type": "comment", "story_id": 1}"#)
                : .response(#"{"id": 1, "title": "Tides", "story_id": 1, "children": [{"id": 3, "text": "Quite."}]}"#)
        }
        for _ in 1...2 {
            let answers = Algolia(client: bench.client).thread(of: Story(number: 3), freshness: .recent).outcome
            let thread = try #require(answers.values.last).value
            #expect(thread.story.title == "Tides" && thread.linkedComment == 3)
            bench.scheduler.advance(by: .seconds(3_600))
            bench.reply(.response("", status: 503))
        }
    }
}
