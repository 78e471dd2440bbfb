import Library
import Providers
import Reactive
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct ArticlesViewModelTests {
    private let bench = SampleBench()

    private func following(_ numbers: ClosedRange<Int>) -> ArticlesViewModel {
        bench.followNotes(numbers)
        return bench.show(bench.container.makeArticles())
    }

    @Test func opensOnTopUntilSomethingIsFollowed() {
        let articles = bench.show(bench.container.makeArticles())
        #expect(articles.choice == .category(.general) && !articles.rows.isEmpty)
        #expect(!articles.choices.contains(.following))

        bench.followNotes(1...3)
        #expect(articles.choice == .following && articles.unreadCounts[.following] == 3)
        #expect(bench.container.makeArticles().choice == .following)
    }

    @Test func thePickerChangesTheRows() {
        let articles = following(1...3)
        #expect(articles.titles == ["Note 3.", "Note 2.", "Note 1."])
        articles.choose(.category(.business))
        bench.wait()
        #expect(Set(articles.rows.map(\.article.source)) == ["Tally & Tide", "Small Change"])
    }

    @Test func aSearchReadsTheLibraryAtOnceAndAsksTheWebWhenTypingPauses() {
        let articles = following(1...3)
        articles.choose(.category(.science))
        articles.query = "taste 2"
        #expect(articles.titles == ["Note 2."])
        bench.wait(.milliseconds(899))
        #expect(bench.requests(to: "news.google.com").isEmpty)
        bench.wait(.milliseconds(1))
        #expect(bench.requests(to: "news.google.com").count == 1 && articles.credits == [.googleNews])
    }

    @Test func aSearchOfSavedStaysOnThisMachine() throws {
        let articles = following(1...3)
        articles.toggleSaved(try #require(articles.selectedRow))
        articles.choose(.saved)
        articles.query = "note"
        bench.wait()
        #expect(articles.titles == ["Note 3."] && bench.requests(to: "news.google.com").isEmpty)
    }

    @Test func unreadOnlyKeepsARowThatIsReadWhileItIsOn() throws {
        let articles = following(1...3)
        articles.toggleRead(try #require(articles.selectedRow))
        bench.wait()
        articles.showsUnreadOnly = true
        #expect(articles.titles == ["Note 2.", "Note 1."])

        articles.markRead(.all, named: "the list")
        #expect(articles.titles == ["Note 2.", "Note 1."] && articles.rows.allSatisfy(\.isRead))
        articles.showsUnreadOnly = false
        #expect(articles.rows.count == 3)
    }

    @Test func thePreviewFollowsTheSelectionOnlyWhileItIsShown() {
        let articles = following(1...3)
        #expect(articles.preview == nil)
        articles.showsPreview = true
        #expect(articles.preview?.document.plainText == "Only a taste…")
        articles.moveSelection(by: 1)
        #expect(articles.preview?.article.title == "Note 2.")
    }

    @Test func aSearchBecomesAWatchAndStopsBeingOne() {
        let articles = following(1...3)
        articles.query = "taste"
        articles.toggleWatch()
        bench.wait()
        let watch = NewsSection.watch(Watch(text: "taste"))
        #expect(articles.choice == watch && articles.query.isEmpty && articles.unreadCounts[watch] == 3)

        articles.toggleWatch()
        #expect(articles.choice == .following && !articles.choices.contains(watch))
    }

    @Test func aListOfOneSectionHasNoOtherChoiceAndOffersNoWatch() {
        bench.followNotes(1...3)
        let articles = bench.show(bench.container.makeArticles(only: .following, query: "taste"))
        #expect(articles.choices == [.following] && articles.watch == nil)
    }

    @Test func cachedHeadlinesOutliveAFailureThatComesBeforeTheyAreStored() throws {
        let cache = try TemporaryFolder()
        let noFeeds = Catalogue(sources: [])
        let earlier = SampleBench(keys: [.newsAPI: "good"], catalogue: noFeeds, cacheFolder: cache.url)
        let fetched = earlier.show(earlier.container.makeArticles())
        try #require(!fetched.rows.isEmpty)

        let writer = SteppedWorker()
        let later = SampleBench(keys: [.newsAPI: "good"], catalogue: noFeeds, cacheFolder: cache.url, writer: writer)
        later.wait(.seconds(3 * 3600))
        later.network.answers["newsapi.org"] = (500, "")
        let articles = later.container.makeArticles()
        var outcome: ListOutcome<ArticleRow>?
        let loading = articles.loadAll(limit: nil).sink { outcome = $0 }
        defer { loading.cancel() }
        for _ in 1...3 {
            later.wait()
            writer.finish()
        }

        #expect(later.requests(to: "newsapi.org").count == 1 && outcome?.error != nil)
        #expect(outcome?.rows.map(\.article.title) == fetched.titles)
        #expect(outcome?.date != nil && outcome?.date == fetched.date)
    }

    @Test func aListThatWasEmptyOpensAtItsTopHoweverSlowlyItIsRead() {
        let reader = SteppedWorker()
        let slow = SampleBench(reader: reader)
        slow.network.delays["harbour-lantern.example"] = .seconds(15)
        let articles = slow.container.makeArticles()
        for _ in 1...40 {
            reader.step()
            slow.wait()
        }
        #expect(!articles.isLoading && articles.rows.count > 1)
        #expect(articles.selection == 0 && articles.arrivals.count == 0)
    }

    @Test func aCountryWithNoFeedsIsToldWhoseItGets() {
        let abroad = SampleBench(country: "lv", catalogue: .builtIn)
        let substitution = abroad.container.makeArticles().substitution
        #expect(substitution?.homeCountry == "lv" && substitution?.shownCountry != "lv")
        #expect(bench.container.makeArticles().substitution == nil)
    }
}

extension ArticlesViewModel {
    var titles: [String] { rows.map(\.article.title) }
}
