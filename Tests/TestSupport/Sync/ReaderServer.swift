import Foundation
import Synchronization

/// A stand-in Google Reader server on loopback, for the real binary. It serves the feeds on its web to `NEWSREEL_REPLAY`.
package final class ReaderServer: Sendable {
    private final class State: Sendable {
        let api: Mutex<GoogleReaderAPI>

        init(_ api: GoogleReaderAPI) {
            self.api = Mutex(api)
        }
    }

    package let loopback: LoopbackServer
    private let state: State

    /// `interfere` sees each request first, and may block or answer in the server's place.
    package init(
        _ flavour: GoogleReaderAPI.Flavour = .freshRSS,
        interfere: @escaping @Sendable (LoopbackServer.Request) -> LoopbackReply? = { _ in nil }
    ) throws {
        let state = State(GoogleReaderAPI(flavour))
        self.state = state
        loopback = try LoopbackServer { request in
            interfere(request)
                ?? state.api.withLock { api in
                    if request.target.hasPrefix("/feeds.example/") {
                        let feed = api.contents.rss(at: "http:/" + request.target)
                        return LoopbackReply(feed ?? "", status: feed == nil ? 404 : 200)
                    }
                    let reply = api.answer(
                        target: request.target, authorization: request.headers["Authorization"], body: request.body)
                    return LoopbackReply(reply.body, status: reply.status)
                }
        }
    }

    @discardableResult
    package func withAPI<Value: Sendable>(_ body: (inout GoogleReaderAPI) -> Value) -> Value {
        state.api.withLock { body(&$0) }
    }
}
