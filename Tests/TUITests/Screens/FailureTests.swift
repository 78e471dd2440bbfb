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
        let reader = Reader(width: 80, height: 24, keys: [.newsAPI: "bad", .tmdb: "good"], transport: network.connect)
        reader.wait()
        try expectSnapshot(reader.screen, named: "alert-\(code)")
        reader.press("3")
        #expect(reader.selected != nil && !reader.sees("SAMPLE"))
    }

    @Test func withNoNetworkTheMarkedSampleStandsInUntilItReturns() {
        network.isDown = true
        let reader = Reader(transport: network.connect)
        #expect(reader.sees("SAMPLE") && reader.sees("Showing the sample") && reader.selected != nil)
        reader.press(.enter)
        #expect(reader.sees("SAMPLE"))

        network.isDown = false
        reader.press("r")
        #expect(!reader.sees("SAMPLE") && reader.selected != nil)
    }

    @Test func aSourceAddedFromTheSampleGoesToTheRealLibrary() {
        network.isDown = true
        let reader = Reader(transport: network.connect)
        network.isDown = false
        network.publishNotes(1...1)
        reader.type("anotes.example")
        reader.press(.enter)
        reader.wait()
        #expect(reader.sees("Following 1") && !reader.sees("SAMPLE"))
    }

    @Test func aFailedRefreshKeepsTheRowsAndSaysHowOldTheyAre() {
        let reader = Reader(keys: [.tmdb: "good"], transport: network.connect)
        reader.press("3")
        let selected = reader.selected
        reader.wait(.seconds(180))
        network.isDown = true
        reader.press("r")
        #expect(reader.selected == selected)
        #expect(reader.sees("✗") && reader.sees("3 minutes ago") && !reader.sees("SAMPLE"))
    }

    @Test func theAlertOffersTheKeylessSources() {
        network.refusal = (401, "apiKeyInvalid")
        let reader = Reader(keys: [.newsAPI: "bad"], transport: network.connect)
        reader.wait()
        #expect(reader.sees("f use the keyless sources") && reader.selected != nil)
        reader.press("f")
        #expect(!reader.sees("NewsAPI") && reader.selected != nil)
    }

    @Test func aPastedKeyIsKeptOnlyIfItWorks() {
        network.refusal = (401, "apiKeyInvalid")
        let reader = Reader(transport: network.connect)
        reader.type("Kwrong")
        reader.press(.enter)
        #expect(reader.sees("NewsAPI refused the key.") && reader.sees("› •••••") && !reader.sees("wrong"))

        reader.press(.control("u"))
        reader.send(.input(.paste(" good\n")))
        reader.press(.enter)
        #expect(reader.sees("NewsAPI accepted the key. Stored.") && !reader.sees("Paste"))
        reader.wait(.seconds(5))
        #expect(reader.sees("Powered by NewsAPI.org"))
    }
}
