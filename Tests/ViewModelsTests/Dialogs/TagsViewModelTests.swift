import Feeds
import Library
import Testing

@testable import ViewModels

@MainActor
struct TagsViewModelTests {
    private let bench = SampleBench()
    private let rows = ["One", "Two"].map { ArticleRow(Article(id: $0, title: $0, source: "Quay")) }

    @Test func aTagThatSomeArticlesHaveGoesOnTheRestAndThenOffAll() throws {
        try choose("To Read", for: [rows[0]])
        #expect(bench.notice == "Tagged #to-read.")
        #expect(coverages == [.someArticles])
        try choose("", for: rows)
        #expect(bench.notice == "Tagged 2 articles #to-read.")
        #expect(coverages == [.everyArticle])
        try choose("to", for: rows)
        #expect(bench.notice == "Removed #to-read from 2 articles.")
        #expect(coverages.isEmpty)

        bench.container.edits.undo()
        #expect(coverages == [.everyArticle])
    }

    @Test(arguments: [
        ("", ["work", "art", "article"]), ("ar", ["art", "article", "ar"]), ("#ART", ["art", "article"]), ("x", ["x"]),
    ])
    func theArticlesOwnTagsComeFirstAndANewOneLast(typed: String, names: [String]) throws {
        try choose("art", for: [rows[1]])
        try choose("article", for: [rows[1]])
        try choose("work", for: [rows[0]])
        let tags = bench.container.makeTags(of: [rows[0]])
        tags.text = typed
        #expect(tags.options.map(\.name.text) == names)
    }

    @Test func aBadNameIsExplainedAndNotOffered() {
        let tags = bench.container.makeTags(of: rows)
        tags.text = "a, b"
        #expect(tags.options.isEmpty && tags.refusal?.contains("“,”") == true)
        tags.text = "#"
        #expect(tags.refusal == nil)
    }

    private var coverages: [TagsViewModel.Option.Coverage] {
        bench.container.makeTags(of: rows).options.map(\.coverage)
    }

    private func choose(_ typed: String, for rows: [ArticleRow]) throws {
        let tags = bench.container.makeTags(of: rows)
        tags.text = typed
        tags.toggle(try #require(tags.options.first))
    }
}
