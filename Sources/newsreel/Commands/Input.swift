import Feeds
import FoundationEssentials
import Reactive

/// The bytes that a FILE|URL operand names.
struct Input {
    var data: Data
    var contentType: String?
    /// Where the bytes came from, after any redirects. A file has no address.
    var address: WebAddress?
}

extension Input {
    @MainActor
    static func publisher(at place: String, in context: Context) throws(Failure) -> AnyPublisher<Input, Failure> {
        guard let address = WebAddress(place) else {
            let input = Input(data: try Data(file: place, limit: FeedParser.sizeLimit))
            return Just(input).setFailureType(to: Failure.self).eraseToAnyPublisher()
        }
        let isOffline = context.isOffline
        let transport = try context.wiring.transport(isSample: context.invocation.has(.demo), isOffline: isOffline)
        return transport.publisher(for: HTTPRequest(address))
            .mapError { Failure([isOffline ? "\(address.host) was not asked, because of --offline." : $0.message]) }
            .flatMap { response -> AnyPublisher<Input, Failure> in
                guard response.isSuccess else {
                    let status = "\(response.address.host) answered with status \(response.status)."
                    let failure = Failure([status, response.feedRefusal?.reason].compactMap(\.self))
                    return Fail(error: failure).eraseToAnyPublisher()
                }
                let body = address.login?.removed(fromAddressesIn: response.body) ?? response.body
                let input = Input(
                    data: body, contentType: response.headers["Content-Type"], address: response.address)
                return Just(input).setFailureType(to: Failure.self).eraseToAnyPublisher()
            }
            .eraseToAnyPublisher()
    }
}
