import TestSupport
import Testing

@MainActor
struct ProxyTests {
    @Test(arguments: ["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"])
    func aPlainRequestGoesToTheProxy(variable: String) async throws {
        let proxy = try LoopbackServer { _ in
            LoopbackReply("<rss><channel><item><title>Relayed</title></item></channel></rss>")
        }
        let outcome = try await Program.run(["parse", "http://quay.invalid/rss"], [variable: proxy.root])
        #expect(outcome.output.contains("Relayed"))
        #expect(proxy.requests.map(\.target) == ["http://quay.invalid/rss"])
    }

    @Test(arguments: ["https_proxy", "HTTPS_PROXY", "all_proxy"])
    func aSecureRequestAsksForATunnelAndARefusalIsExplained(variable: String) async throws {
        let proxy = try LoopbackServer { _ in LoopbackReply("", status: 407) }
        let outcome = try await Program.run(["parse", "https://quay.invalid/rss"], [variable: proxy.root])
        #expect(outcome.errors == "newsreel: The proxy would not connect to quay.invalid, and gave status 407.\n")
        #expect(proxy.requests.map(\.target) == ["quay.invalid:443"])
    }
}
