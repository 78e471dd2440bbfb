import Feeds
import Foundation
import Reactive
import Sample
import Testing

@testable import TUI

/// The sample's services, except that NewsAPI can be made to refuse and the network to fail.
@MainActor
private final class FaultyNetwork: HTTPTransport {
    var isDown: Bool = false
    var refusal: (status: Int, code: String)?
    private var sample: (any HTTPTransport)?

    func connect(scheduler: any Scheduler) -> any HTTPTransport {
        sample = SampleTransport(scheduler: scheduler)
        return self
    }

    func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        guard let sample, !isDown else { return OfflineTransport().publisher(for: request) }
        guard let refusal, request.address.host == "newsapi.org" else { return sample.publisher(for: request) }
        let body = #"{"status": "error", "code": "\#(refusal.code)", "message": "Not \u001b[2Jtoday."}"#
        return Just(HTTPResponse(status: refusal.status, body: Data(body.utf8), address: request.address))
            .setFailureType(to: HTTPError.self)
            .eraseToAnyPublisher()
    }
}

@MainActor
struct FailureTests {
    private let network: FaultyNetwork = FaultyNetwork()

    @Test(arguments: [(401, "apiKeyInvalid"), (429, "rateLimited")])
    func aRefusalIsExplainedAndOtherTabsStillWork(status: Int, code: String) throws {
        network.refusal = (status, code)
        let reader = Reader(width: 80, height: 24, transport: network.connect)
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

    @Test func aFailedRefreshKeepsTheRowsAndSaysHowOldTheyAre() {
        let reader = Reader(transport: network.connect)
        reader.press("3")
        let selected = reader.selected
        reader.wait(.seconds(180))
        network.isDown = true
        reader.press("r")
        #expect(reader.selected == selected)
        #expect(reader.sees("✗") && reader.sees("3 minutes ago") && !reader.sees("SAMPLE"))
    }
}
