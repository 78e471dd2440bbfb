import Feeds
import Providers
import Reactive
import TestSupport

/// A service client over a stub, a folder and virtual time.
@MainActor
struct ServiceBench {
    let transport: StubTransport
    let scheduler: TestScheduler = TestScheduler()
    let folder: TemporaryFolder

    /// A new client each time, as after a restart.
    var client: ServiceClient {
        ServiceClient(transport: transport, worker: InlineWorker(), scheduler: scheduler, cacheFolder: folder.url)
    }

    var addresses: [String] {
        transport.requests.map(\.address.text)
    }

    init(_ reply: StubTransport.Reply) throws {
        transport = StubTransport { _ in reply }
        folder = try TemporaryFolder()
    }

    func reply(_ reply: StubTransport.Reply) {
        transport.reply = { _ in reply }
    }
}
