import Feeds
import FoundationEssentials
import Library
import Reactive

/// Carries requests to one account's server, and reads its answers off the main thread.
@MainActor
struct ServerConnection {
    /// A server fetches a new feed before it answers, and a long list of ids takes a while too.
    private static let timeout: Duration = .seconds(90)

    let account: Account
    let transport: any HTTPTransport
    let worker: any Worker

    /// The failure of an answer that is not the API's.
    var strangeAnswer: SyncFailure {
        SyncFailure(
            .address,
            "\(account.address) does not answer as \(account.kind.apiName) does. \(account.kind.addressAdvice)")
    }

    /// A request with a body is a POST. Any status is a response, but for those that mean the same on every server.
    func send(to address: WebAddress, headers: [String: String] = [:], body: Data? = nil) -> Step<HTTPResponse> {
        var request = HTTPRequest(address, headers: headers, timeout: Self.timeout)
        request.body = body
        return transport.publisher(for: request).mapError(failure).then { response in
            failure(of: response).map(Step.fail) ?? .just(response)
        }
    }

    func decode<Answer: Decodable & Sendable>(_ type: Answer.Type, from response: HTTPResponse) -> Step<Answer> {
        let unreadable = SyncFailure(
            .unreachable, "\(account.name)'s answer was cut short or could not be read. Try again later.")
        return worker.run { [body = response.body] in
            Result { try JSONDecoder().decode(Answer.self, from: body) }.mapError { _ in unreadable }
        }
    }

    func refusal(of response: HTTPResponse) -> SyncFailure {
        let message = "\(account.name) answered with status \(response.status). Its own log may say why."
        return SyncFailure(response.status >= 500 ? .fault : .refused, message)
    }

    private func failure(of error: HTTPError) -> SyncFailure {
        let failure = ServiceError(error, service: Service(name: account.name, credit: ""))
        return SyncFailure(
            .unreachable, [failure.cause, error.message, failure.remedy(now: .distantPast)].joined(separator: " "))
    }

    private func failure(of response: HTTPResponse) -> SyncFailure? {
        switch response.status {
        case 300..<400:
            let target = response.headers["Location"].flatMap(response.address.resolving)
            guard let target, target.origin != account.address.origin else { return strangeAnswer }
            let server = "http\(target.origin.isSecure ? "s" : "")://\(target.origin.hostAndPort)"
            return SyncFailure(
                .address,
                "\(account.address.host) redirects to \(server), and the password was not sent on. "
                    + "If that is your server, add the account with that address.")
        case 408, 429, 502, 504:
            return SyncFailure(
                .unreachable, "\(account.name) is down or busy (status \(response.status)). Try again later.")
        default:
            return nil
        }
    }
}
