import Feeds
import Providers
import Reactive
import TestSupport
import Testing

@testable import TUI

@MainActor
struct FailureTests {
    private let network: FaultyNetwork = FaultyNetwork()

    @Test(arguments: [(401, "apiKeyInvalid"), (429, "rateLimited")])
    func aRefusalIsExplainedAndOtherTabsStillWork(status: Int, code: String) throws {
        network.refusal = (status, code)
        let user = User(width: 80, height: 24, keys: [.newsAPI: "bad", .tmdb: "good"], transport: network.connect)
        user.wait()
        try expectSnapshot(user.screen, named: "alert-\(code)")
        user.press("3")
        #expect(user.selected != nil && !user.sees("SAMPLE"))
    }

    @Test func withNoNetworkTheMarkedSampleStandsInUntilItReturns() {
        network.isDown = true
        let user = User(transport: network.connect)
        #expect(user.sees("SAMPLE") && user.sees("Showing the sample") && user.selected != nil)
        user.press(.enter)
        #expect(user.sees("SAMPLE"))

        network.isDown = false
        user.press("r")
        #expect(!user.sees("SAMPLE") && user.selected != nil)
    }

    @Test func aSourceAddedFromTheSampleGoesToTheRealLibrary() {
        network.isDown = true
        let user = User(transport: network.connect)
        network.isDown = false
        network.publishNotes(1...1)
        user.type("anotes.example")
        user.press(.enter)
        user.wait()
        #expect(user.sees("Following 1") && !user.sees("SAMPLE"))
    }

    @Test func aFailedRefreshKeepsTheRowsAndSaysHowOldTheyAre() {
        let user = User(keys: [.tmdb: "good"], transport: network.connect)
        user.press("3")
        let selected = user.selected
        user.wait(.seconds(180))
        network.isDown = true
        user.press("r")
        #expect(user.selected == selected)
        #expect(user.sees("✗") && user.sees("3 minutes ago") && !user.sees("SAMPLE"))
    }

    @Test func theAlertOffersTheKeylessSources() {
        network.refusal = (401, "apiKeyInvalid")
        let user = User(keys: [.newsAPI: "bad"], transport: network.connect)
        user.wait()
        #expect(user.sees("f use the keyless sources") && user.selected != nil)
        user.press("f")
        #expect(!user.sees("NewsAPI") && user.selected != nil)
    }

    @Test func aPastedKeyIsKeptOnlyIfItWorks() {
        network.refusal = (401, "apiKeyInvalid")
        let user = User(transport: network.connect)
        user.type("Kwrong")
        user.press(.enter)
        #expect(user.sees("NewsAPI refused the key.") && user.sees("› •••••") && !user.sees("wrong"))

        user.press(.control("u"))
        user.send(.input(.paste(" good\n")))
        user.press(.enter)
        #expect(user.sees("NewsAPI accepted the key. Stored.") && !user.sees("Paste"))
        user.wait(.seconds(5))
        #expect(user.sees("Powered by NewsAPI.org"))
    }
}
