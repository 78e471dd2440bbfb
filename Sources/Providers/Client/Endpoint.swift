import Feeds
import FoundationEssentials

/// One question for a service, and how to read its answer.
package struct Endpoint<Value: Sendable>: Sendable {
    /// The request without the API key, which is added only as the request is sent.
    package var request: HTTPRequest
    /// How long an answer stays fresh. Nil keeps it out of the cache, as a random pick needs.
    package var lifetime: Duration?
    /// Makes the bytes that are cached and decoded, for an answer that cannot be read from its body alone.
    package var extractBody: @Sendable (HTTPResponse) -> Result<Data, ServiceError> = { .success($0.body) }
    /// Runs on the worker, for cached and live bodies alike.
    package var decode: @Sendable (Data) throws -> Value

    package init(_ address: WebAddress, lifetime: Duration?, decode: @escaping @Sendable (Data) throws -> Value) {
        request = HTTPRequest(address, timeout: .seconds(15), bodyLimit: 16 << 20)
        self.lifetime = lifetime
        self.decode = decode
    }

    /// An endpoint that answers in JSON.
    package init<Body: Decodable & Sendable>(
        _ address: WebAddress, lifetime: Duration?, json: Body.Type, read: @escaping @Sendable (Body) throws -> Value
    ) {
        self.init(address, lifetime: lifetime) { try read(JSONDecoder().decode(Body.self, from: $0)) }
    }
}
