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
        stories.choose(.show)
        bench.wait()
        #expect(!stories.rows.isEmpty && stories.rows.allSatisfy { $0.story.title.hasPrefix("Show HN") })
        #expect(stories.credits == [.hackerNews] && bench.requests(to: "hn.algolia.com").isEmpty)

        stories.query = "tide clock"
        bench.wait()
        #expect(stories.credits == [.algolia] && bench.requests(to: "hn.algolia.com").count == 1)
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
