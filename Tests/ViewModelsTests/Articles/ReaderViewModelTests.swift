import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct ReaderViewModelTests {
    private let bench = SampleBench()
    private let list: ArticlesViewModel

    init() {
        bench.followNotes(1...3)
        list = bench.show(bench.container.makeArticles())
    }

    private func openSelected() throws -> ReaderViewModel {
        let reader = bench.container.makeReader(for: try #require(list.selectedRow), in: list)
        bench.wait()
        return reader
    }

    @Test func openingMarksAsReadAndFetchesTheRestOfATeaser() throws {
        bench.network.answers["posts.example"] = (200, InventedPage.page(InventedPage.paragraphs(1...6)))
        let reader = try openSelected()
        #expect(reader.row.isRead && !reader.isLoading)
        #expect(reader.text?.document.plainText.contains(InventedPage.sentences(6)) == true)
    }

    @Test func aPageThatFailsLeavesTheTeaser() throws {
        bench.network.answers["posts.example"] = (500, "")
        let reader = try openSelected()
        #expect(reader.error?.kind == .serverFault && reader.text?.document.plainText == "Only a taste…")
    }

    @Test func aReloadShowsTheLatestPageAndLeavesTheSavedText() throws {
        bench.network.answers["posts.example"] = (200, InventedPage.page(InventedPage.paragraphs(1...6)))
        list.toggleSaved(list.rows[0])
        bench.wait()
        let reader = try openSelected()
        let saved = reader.text

        bench.network.answers["posts.example"] = (200, InventedPage.page(InventedPage.paragraphs(1...8)))
        reader.reload()
        bench.wait()
        #expect(reader.text?.document.plainText.contains(InventedPage.sentences(8)) == true)
        #expect(try openSelected().text == saved)
    }

    @Test func turningMovesTheListAndSaysWhereItEnds() throws {
        list.toggleRead(list.rows[1])
        let reader = try openSelected()
        var titles: [String] = []
        reader.turn(to: .previous) { titles.append($0.article.title) }
        #expect(titles.isEmpty && bench.notice == "There are no more that way")
        reader.turn(to: .unread(.forward)) { titles.append($0.article.title) }
        #expect(titles == ["Note 1."] && list.selection == 2)
    }
}
