import Providers
import Testing

@testable import ViewModels

@MainActor
struct ThreadFindTests {
    private static let body: String = """
        {"id": 1, "title": "Hiring", "children": [
          {"id": 2, "author": "ann", "text": "Remote Swift", "children": [
            {"id": 3, "author": "bob", "text": "Is it <i>remote</i> in Zürich?", "children": [
              {"id": 4, "author": "swiftly", "text": "Yes."}]}]},
          {"id": 5, "author": null, "text": null, "children": [{"id": 6, "author": "dee", "text": "Onsite Rust"}]},
          {"id": 7, "author": "eve", "text": "Remote Swift and crypto"}]}
        """

    private let bench: SampleBench = SampleBench()
    private let thread: ThreadViewModel

    init() {
        bench.network.answers["hn.algolia.com"] = (200, Self.body)
        thread = bench.container.makeThread(for: Story(number: 1))
    }

    private var shown: [Int] { (1..<thread.outline.rowCount).compactMap { thread.outline.comment(at: $0)?.id } }
    private var selected: Int? { thread.outline.selectedComment?.id }

    @Test(
        arguments: [
            ("remote swift -crypto", [2]), ("swift", [2, 4, 7]), ("zurich", [3]), ("author:swift", [4]),
            ("(rust OR crypto) -onsite", [7]), ("-remote", [4, 6]), ("\"swift and\"", [7]), ("xyzzy", []), ("-", []),
        ] as [(String, [Int])])
    func aQueryFindsComments(query: String, ids: [Int]) {
        thread.query = query
        #expect(thread.find.matches == ids && selected == ids.first)
    }

    @Test func steppingOpensFoldsAndGoesRound() {
        thread.toggleAllFolds()
        thread.query = "swift"
        var visited: [Int?] = []
        for direction in [Direction.forward, .forward, .forward, .backward] {
            thread.selectMatch(going: direction)
            visited.append(selected)
        }
        #expect(visited == [4, 7, 2, 7] && shown == [2, 3, 4, 5, 7] && thread.matchOrdinal == 3)
    }

    @Test func halfAWordLeavesNoFoldOpen() {
        thread.toggleAllFolds()
        for query in ["r", "ru", "rust"] { thread.query = query }
        #expect(selected == 6 && shown == [2, 5, 6, 7])
        thread.endFind()
        #expect(selected == 6 && !thread.find.isActive)
    }

    @Test func narrowingIgnoresFoldsAndWideningKeepsThePlace() {
        thread.toggleAllFolds()
        thread.setShowsMatchesOnly(true)
        thread.query = "onsite OR zurich"
        #expect(shown == [3, 6] && selected == 3)
        thread.selectMatch(going: .forward)
        thread.setShowsMatchesOnly(false)
        #expect(shown == [2, 5, 6, 7] && selected == 6)
    }

    @Test func aParentThatIsHiddenBringsTheThreadBack() {
        thread.query = "zurich"
        thread.setShowsMatchesOnly(true)
        #expect(thread.jump(to: .parent) && selected == 2 && !thread.showsMatchesOnly)
    }

    @Test func aRefreshIsNarrowedToo() {
        thread.query = "remote"
        thread.setShowsMatchesOnly(true)
        thread.selectMatch(going: .backward)
        bench.network.answers["hn.algolia.com"] = (200, Self.body.replacing("Onsite", with: "Remote"))
        thread.reload()
        #expect(shown == [2, 3, 6, 7] && selected == 7)
    }

    @Test func aFindTypedBeforeTheCommentsComeIsAppliedToThem() {
        bench.network.answers = [:]
        bench.network.delays["hn.algolia.com"] = .seconds(1)
        let hiring = bench.container.makeThread(for: Story(number: 998_700_000))
        hiring.query = "ocaml"
        bench.wait(.seconds(2))
        #expect(hiring.outline.selectedComment?.author == "kerning_pair")
    }

    @Test func foldingAllTakesTheSelectionToItsTopAndUnfoldingOpensEveryFold() {
        thread.select(2)
        thread.toggleFold()
        thread.toggleAllFolds()
        #expect(shown == [2, 5, 7] && selected == 2 && thread.outline.isAllFolded)
        thread.toggleAllFolds()
        #expect(shown == [2, 3, 4, 5, 6, 7] && selected == 2)
    }

    @Test func aBadValueAndAFruitlessStepAreBothTold() {
        thread.query = "since:soon"
        #expect(bench.notice?.contains("not “soon”") == true)
        thread.selectMatch(going: .forward)
        #expect(bench.notice == "No comment matches")
    }
}
