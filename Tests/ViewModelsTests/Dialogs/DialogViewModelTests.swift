import Feeds
import Providers
import Reactive
import Testing

@testable import ViewModels

@MainActor
struct DialogViewModelTests {
    private let bench = SampleBench()

    @Test func mutesOfferTheSourceOrTheTypedWordAndThenListIt() throws {
        let mutes = bench.container.makeMutes(offering: "Quay News")
        #expect(mutes.options == [.init(mute: .source("Quay News"), isMuted: false)])
        mutes.word = " ferry  fares "
        mutes.toggle(try #require(mutes.options.first))
        bench.wait()
        #expect(mutes.options.first == .init(mute: .word("ferry fares"), isMuted: true))
    }

    @Test func oneSearchFindsCommandsSourcesAndArticlesWithoutARequest() {
        bench.followNotes(1...2)
        let before = bench.network.requests.count
        let everything = bench.container.makeEverything(commandNames: ["Note it", "Quit"], listedMovies: [])
        #expect(everything.results.commandNames.count == 2 && everything.results.articles.isEmpty)

        everything.query = "note"
        let results = everything.results
        #expect(
            results.commandNames == ["Note it"] && results.sources.map(\.source.name) == ["Notes", "Deep Field Notes"])
        #expect(results.articles.count == 2 && bench.network.requests.count == before)
    }

    @Test func aFailingFeedIsAProblemUntilItIsUnfollowed() throws {
        bench.followNotes(1...2)
        bench.network.answers["notes.example"] = (500, "")
        bench.container.subscriptions.refreshAll().runToEnd { _ in }
        bench.wait()
        let problems = bench.container.makeProblems()
        problems.unfollow(try #require(problems.failingFeeds.first))
        bench.wait()
        #expect(problems.failingFeeds.isEmpty)
    }

    @Test func aKeyIsUsedOnlyOnceItsServiceHasAcceptedIt() {
        bench.network.refusal = (401, "apiKeyInvalid")
        let prompt = bench.container.makeAPIKey(for: .newsAPI)
        prompt.text = "bad"
        prompt.submit()
        #expect(prompt.state != .accepted && bench.container.providers.newsAPI == nil)
        prompt.text = "good"
        prompt.submit()
        #expect(prompt.state == .accepted && bench.container.providers.newsAPI != nil)
    }

    @Test func aKeyForAnUnknownServiceIsSentNowhere() {
        let prompt = bench.container.makeAPIKey(for: Service(name: "Tides", credit: ""))
        prompt.text = "secret"
        prompt.submit()
        #expect(prompt.state != .accepted && bench.network.requests.isEmpty)
    }

    @Test func besideContentOnlyARefusalThatNeedsTheUserIsAnAlert() {
        let alerts = bench.container.makeAlerts(for: .photos)
        let (refused, offline) = (
            ServiceError(.refusedKey, service: .pixabay), ServiceError(.offline, service: .pixabay)
        )
        #expect(alerts.offers(after: offline, hasContent: true) == nil)
        #expect(alerts.offers(after: refused, hasContent: true) == [.tryAgain, .doWithoutKey, .enterKey, .close])
        #expect(alerts.servicesTakingAPIKeys(after: refused) == [.pixabay])
        #expect(alerts.servicesTakingAPIKeys(after: nil) == [.unsplash, .pixabay])

        alerts.dismiss(for: .pixabay)
        #expect(alerts.offers(after: refused, hasContent: true) == nil)
        #expect(alerts.offers(after: refused, hasContent: false) == [.tryAgain, .doWithoutKey, .enterKey])
    }
}
