import Feeds
import Foundation
import Providers
import Reactive
import TestSupport
import Testing

@MainActor
struct ServiceRuleTests {
    @Test(arguments: [(false, 10), (true, 200)])
    func commonsIsAskedWithinItsQuotaAcrossRestarts(hasContact: Bool, quota: Int) throws {
        let bench = try ServiceBench(.response("{}"))
        func failure(searching words: String) -> ServiceError? {
            WikimediaCommons(client: bench.client, hasContact: hasContact)
                .photos(.search(words), page: 1, freshness: .recent).outcome.failure
        }
        #expect((0..<quota).compactMap { failure(searching: "harbour \($0)") }.isEmpty)
        #expect(failure(searching: "quay")?.kind == .rateLimited(until: bench.scheduler.date + 60))
        #expect(failure(searching: "harbour 0") == nil && bench.transport.requests.count == quota)
        bench.scheduler.advance(by: .seconds(60))
        #expect(failure(searching: "quay") == nil)
    }

    @Test func onlyWikimediaLearnsTheContact() throws {
        let network = StubTransport { _ in .response("") }
        let transport = ContactTransport(contact: "ann@example.org", userAgent: "newsreel/1", base: network)
        for host in ["commons.wikimedia.org", "upload.wikimedia.org", "notwikimedia.org"] {
            _ = transport.publisher(for: HTTPRequest(try web("https://\(host)/"))).outcome
        }
        let named = "newsreel/1 (ann@example.org)"
        #expect(network.requests.map { $0.headers["User-Agent"] } == [named, named, nil])
    }

    @Test(arguments: [("pixabay.com", "copy"), ("cdn.pixabay.com", "copy"), ("notpixabay.com", "network")])
    func onlyPixabayIsAnsweredFromACopy(host: String, body: String) throws {
        let (folder, address) = (try TemporaryFolder(), try web("https://\(host)/a.jpg"))
        let network = StubTransport { _ in .response("network") }
        let copies = PixabayCopies(folder: folder.url, network: network, worker: InlineWorker())
        #expect(copies.keep(Data("copy".utf8), from: address).outcome.failure == nil)
        #expect(copies.publisher(for: HTTPRequest(address)).outcome.values.map(\.body) == [Data(body.utf8)])
        withExtendedLifetime(folder) {}
    }
}
