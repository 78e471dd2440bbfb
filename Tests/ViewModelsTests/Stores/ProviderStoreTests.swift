import Feeds
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct ProviderStoreTests {
    @Test func anUnknownServicesKeyIsSentNowhere() {
        let bench = SampleBench()
        let key = Service.APIKeyInfo(variable: "REELS_KEY", signUpPage: "https://reels.example")
        let service = Service(name: "Reels", credit: "", apiKey: key)
        #expect(bench.container.providers.verify("secret-key", for: service).outcome.failure?.kind == .refusedRequest)
        #expect(bench.network.requests.isEmpty)
    }
}
