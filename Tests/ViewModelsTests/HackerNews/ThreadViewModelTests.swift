import Providers
import Testing

@testable import ViewModels

@MainActor
struct ThreadViewModelTests {
    private let bench = SampleBench()
    private let story: Story

    init() throws {
        story = try #require(bench.show(bench.container.makeHackerNews()).selectedRow).story
    }

    private func open(comments ids: [Int]) -> ThreadViewModel {
        let comments = ids.map { #"{"id": \#($0), "author": "ann", "text": "Quite.", "children": []}"# }
        bench.network.answers["hn.algolia.com"] = (
            200, #"{"id": 1, "children": [\#(comments.joined(separator: ","))]}"#
        )
        return bench.container.makeThread(for: story)
    }

    @Test func openingMarksTheStoryAndJumpsSayWhereTheyEnd() {
        let thread = open(comments: [2, 3])
        #expect(thread.marks.isRead && thread.outline.rowCount == 3)
        let jumps = (1...3).map { _ in thread.jump(to: .nextTopLevel) }
        #expect(jumps == [true, true, false] && bench.notice == "There are no more that way")
    }

    @Test func onlyCommentsSinceTheLastVisitAreNew() {
        #expect(open(comments: [2, 3]).newCount == 0)
        let again = open(comments: [2, 3, 9])
        again.selectNextNew()
        #expect(again.newCount == 1 && again.outline.selectedComment?.id == 9)
    }
}
