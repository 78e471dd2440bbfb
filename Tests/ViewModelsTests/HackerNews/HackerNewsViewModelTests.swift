import Providers
import Testing

@testable import ViewModels

@MainActor
struct HackerNewsViewModelTests {
    private let bench = SampleBench()
    private let stories: HackerNewsViewModel

    init() {
        stories = bench.show(bench.container.makeHackerNews())
    }

    @Test func thePickerAsksTheSiteAndASearchAsksAlgolia() {
        stories.choose(.list(.show))
        bench.wait()
        #expect(!stories.rows.isEmpty && stories.rows.allSatisfy { $0.story.title.hasPrefix("Show HN") })
        #expect(stories.credits == [.hackerNews] && bench.requests(to: "hn.algolia.com").isEmpty)

        stories.query = "tide clock"
        bench.wait()
        #expect(stories.credits == [.algolia] && bench.requests(to: "hn.algolia.com").count == 1)
    }

    @Test func theKeysForOrderAndTimeEditTheQuery() {
        stories.query = "sqlite before:1h"
        var seen: [String] = []
        for _ in 1...5 {
            stories.stepPeriod()
            bench.wait()
            seen.append("\(stories.query) \(stories.rows.count)")
        }
        #expect(
            seen == ["sqlite since:1d 1", "sqlite since:1w 2", "sqlite since:30d 3", "sqlite since:365d 4", "sqlite 5"])

        stories.toggleOrder()
        bench.wait()
        let dates = stories.rows.compactMap(\.story.date)
        #expect(stories.query == "sqlite sort:date" && dates == dates.sorted(by: >))
        #expect(stories.highlights.text == "sqlite")
        stories.toggleOrder()
        #expect(stories.query == "sqlite")
    }

    @Test func savedStoriesAreSearchedHereAlone() {
        let picked = Array(stories.rows.prefix(3))
        for row in picked {
            stories.toggleSaved(row.marks)
            bench.wait()
        }
        let requests = bench.network.requests.count
        stories.choose(.saved)
        func found(_ query: String) -> [Int] {
            stories.query = query
            bench.wait()
            return stories.rows.map(\.id)
        }
        #expect(found("") == picked.reversed().map(\.id))
        #expect(found("float") == [picked[2].id] && found("tweezers") == [picked[0].id])
        #expect(found("-tweezers -float") == [picked[1].id] && found("before:1w") == [])
        #expect(found("since:1w sort:date") == picked.map(\.id).sorted(by: >))
        #expect(bench.network.requests.count == requests)
    }

    @Test func unreadOnlyKeepsARowThatIsReadWhileItIsOn() {
        let all = stories.rows.map(\.id)
        stories.toggleRead(stories.rows[0].marks)
        stories.showsUnreadOnly = true
        stories.markAllRead()
        #expect(stories.rows.map(\.id) == Array(all.dropFirst()) && stories.rows.allSatisfy(\.marks.isRead))
    }

    @Test func commentsAreFetchedOnlyForAPreviewThatTheSelectionRestsOn() {
        let before = bench.network.requests.count
        stories.select(1)
        bench.wait()
        stories.showsPreview = true
        bench.wait(.milliseconds(200))
        stories.select(2)
        bench.wait(.milliseconds(299))
        #expect(bench.network.requests.count == before && stories.previewComments.isEmpty)
        #expect(stories.previewText?.plainText.hasPrefix("A float in the harbour") == true)

        bench.wait()
        #expect(stories.previewComments.first?.author == "neap")
        stories.select(0)
        #expect(stories.previewComments.isEmpty && stories.previewText == nil)
    }
}
