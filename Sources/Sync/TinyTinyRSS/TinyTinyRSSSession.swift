import Feeds
import FoundationEssentials
import Library
import Reactive

/// A login to Tiny Tiny RSS, where every call is a JSON object that is posted to one address.
@MainActor
final class TinyTinyRSSSession {
    /// The server reads the string "false" as true, so each value has to keep its type.
    enum Value: Encodable {
        case text(String)
        case number(Int)
        case flag(Bool)

        func encode(to encoder: any Encoder) throws {
            switch self {
            case .text(let text): try text.encode(to: encoder)
            case .number(let number): try number.encode(to: encoder)
            case .flag(let flag): try flag.encode(to: encoder)
            }
        }
    }

    /// An error comes with status 200, in the place of the content.
    private enum Answer<Content: Decodable & Sendable>: Decodable {
        private enum Key: CodingKey {
            case status, content, error
        }

        case content(Content)
        case error(String)

        init(from decoder: any Decoder) throws {
            let container = try decoder.container(keyedBy: Key.self)
            if try container.decode(Int.self, forKey: .status) == 0 {
                self = .content(try container.decode(Content.self, forKey: .content))
            } else {
                let content = try container.nestedContainer(keyedBy: Key.self, forKey: .content)
                self = .error(try content.decode(String.self, forKey: .error))
            }
        }
    }

    private struct Login: Decodable {
        enum CodingKeys: String, CodingKey {
            case sessionID = "session_id"
        }

        let sessionID: String
    }

    private let connection: ServerConnection
    private let password: String
    private var sessionID: String = ""

    init(password: String, connection: ServerConnection) {
        self.password = password
        self.connection = connection
    }

    func logIn() -> Step<Void> {
        post(["op": .text("login"), "user": .text(connection.account.user), "password": .text(password)])
            .then { [connection] response in
                let isAPI = response.body.drop { $0 <= 0x20 }.first == UInt8(ascii: "{") || response.status >= 500
                return isAPI ? .just(response) : .fail(connection.strangeAnswer)
            }
            .then { [self] in read(Login.self, from: $0) }
            .map { [self] in sessionID = $0.sessionID }
    }

    func call<Content: Decodable & Sendable>(_ operation: String, _ fields: [String: Value], for type: Content.Type)
        -> Step<Content>
    {
        let attempt = { [self] in
            post(fields.merging(["op": .text(operation), "sid": .text(sessionID)]) { $1 }).then {
                self.read(type, from: $0)
            }
        }
        return attempt().recover(from: [.lapsedSession]) { [self] _ in logIn().then(attempt) }
    }

    private func post(_ fields: [String: Value]) -> Step<HTTPResponse> {
        let body = (try? JSONEncoder().encode(fields)) ?? Data()
        return connection.send(
            to: connection.account.address, headers: ["Content-Type": "application/json"], body: body)
    }

    private func read<Content: Decodable & Sendable>(_ type: Content.Type, from response: HTTPResponse) -> Step<Content>
    {
        guard response.status != 503 else {
            return .fail(SyncFailure(.unreachable, "Tiny Tiny RSS is down (status 503). Try again later."))
        }
        guard response.isSuccess else { return .fail(connection.refusal(of: response)) }
        return connection.decode(Answer<Content>.self, from: response).then { answer in
            switch answer {
            case .content(let content): .just(content)
            case .error(let code): .fail(Self.failure(code))
            }
        }
    }

    private static func failure(_ code: String) -> SyncFailure {
        switch code {
        case "LOGIN_ERROR":
            SyncFailure(
                .login, "Tiny Tiny RSS refused the user name or password. \(Account.Kind.tinyTinyRSS.passwordAdvice)")
        case "API_DISABLED":
            SyncFailure(
                .login, "Tiny Tiny RSS has its API off for this user. Turn on \"Enable API\" under Preferences.")
        case "NOT_LOGGED_IN":
            SyncFailure(.lapsedSession, "Tiny Tiny RSS forgot the login at once. Check how it keeps its sessions.")
        default:
            SyncFailure(.refused, "Tiny Tiny RSS declined a request (\(code.plainLine?.shortened(to: 60) ?? "")).")
        }
    }
}
