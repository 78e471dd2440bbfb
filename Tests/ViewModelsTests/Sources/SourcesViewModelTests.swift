import Feeds
import Providers
import Reactive
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct SourcesViewModelTests {
    private let bench = SampleBench()

    @Test func opensOnTheUsersCountryAndNarrowsByNameWithoutARequest() {
        let sources = bench.show(bench.container.makeSources())
        #expect(sources.choice == .country("us") && sources.choices.first == .country("us") && sources.count == 12)
        sources.query = "heron"
        #expect(sources.rows.map(\.source.name) == ["The Morning Heron"])
        bench.wait()
        #expect(bench.network.requests.isEmpty)
    }

    @Test func aSearchCoversEveryCountryAndWhatIsFollowed() throws {
        let real = SampleBench(country: "us", catalogue: .builtIn)
        let feed = ListedFeed(address: try web("https://quay.example/"), title: "Le Monde du Quai")
        real.container.subscriptions.add([feed]).runToEnd { _ in }
        let sources = real.show(real.container.makeSources(.country("us"), query: "le monde"))
        #expect(sources.rows.first?.isFollowed == true && sources.rows.contains { $0.source.country == "fr" })
    }

    @Test func followingASourceAddsFollowingToThePicker() throws {
        let sources = bench.show(bench.container.makeSources(query: "heron"))
        sources.toggleFollowing(try #require(sources.selectedRow))
        bench.wait()
        #expect(sources.choices.first == .following && bench.notice == "Following The Morning Heron.")
        sources.choose(.following)
        #expect(sources.rows.map(\.isFollowed) == [true])
    }

    @Test func foldersComeBeforeTheirFeeds() throws {
        let feed = ListedFeed(
            address: try web("https://quay.example/"), title: "Quay News", folders: [["Local", "Quay"]])
        bench.container.subscriptions.add([feed]).runToEnd { _ in }
        let sources = bench.show(bench.container.makeSources(.following))
        #expect(sources.rows.map(\.source.name) == ["Local", "Local/Quay", "Quay News"] && sources.count == 1)
    }

    @Test func aFeedThatWasNeverFetchedIsAProblemUnderItsAddress() throws {
        let addresses = ["https://quay.example/cranes.xml", "https://quay.example/tides.xml"]
        bench.network.answers["quay.example"] = (404, "")
        bench.container.subscriptions.add(try addresses.map { ListedFeed(address: try web($0)) }).runToEnd { _ in }
        bench.container.subscriptions.refreshAll().runToEnd { _ in }
        bench.wait()
        #expect(bench.container.makeProblems().failingFeeds.map(\.distinctName) == addresses)
    }

    @Test func passingThroughThePickerSpendsNoneOfNewsAPIsAllowance() {
        let keyed = SampleBench(keys: [.newsAPI: "good"])
        let sources = keyed.container.makeSources()
        for _ in 1...3 {
            keyed.wait(.milliseconds(200))
            sources.moveChoice(by: 1)
        }
        keyed.wait()
        #expect(keyed.requests(to: "newsapi.org").count == 1 && sources.credits == [.newsAPI])
    }
}
