import Feeds
import FoundationEssentials
import Library
import Reactive

/// A login to the Google Reader API, which signs each request.
@MainActor
final class GoogleReaderSession {
    typealias Fields = [(name: String, value: String)]

    let connection: ServerConnection
    private let password: String
    private var auth: String = ""
    /// On Miniflux this is the only credential of a POST.
    private var writeToken: String = ""

    private var account: Account { connection.account }
    private var authorization: [String: String] { ["Authorization": "GoogleLogin auth=\(auth)"] }

    init(password: String, connection: ServerConnection) {
        self.password = password
        self.connection = connection
    }

    func logIn() -> Step<Void> {
        send([("Email", account.user), ("Passwd", password)], to: address(of: "accounts/ClientLogin"), headers: [:])
            .then { [self] response -> Step<HTTPResponse> in
                let lines = String(decoding: response.body, as: UTF8.self).pieces(between: "\n").map { $0.cut(at: "=") }
                guard response.isSuccess, let value = lines.first(where: { $0.before == "Auth" })?.after else {
                    return .fail(loginFailure(response))
                }
                auth = value.trimmed
                return connection.send(to: address(of: "reader/api/0/token"), headers: authorization)
            }
            .then { [self] response -> Step<Void> in
                guard response.isSuccess else { return .fail(tokenFailure(response)) }
                writeToken = String(decoding: response.body, as: UTF8.self).trimmed
                return .just(())
            }
    }

    func get(_ path: String, _ query: KeyValuePairs<String, String?> = [:]) -> Step<HTTPResponse> {
        let address = address(of: "reader/api/0/\(path)").adding(query: ["output": "json"]).adding(query: query)
        return signed { [self] in connection.send(to: address, headers: authorization) }
    }

    /// PHP stops reading fields at about a thousand, so the token goes first.
    func post(_ path: String, _ fields: Fields) -> Step<HTTPResponse> {
        let address = address(of: "reader/api/0/\(path)").adding(query: ["output": "json"])
        return signed { [self] in send([("T", writeToken)] + fields, to: address, headers: authorization) }
    }

    private func signed(_ request: @escaping () -> Step<HTTPResponse>) -> Step<HTTPResponse> {
        request()
            .then { [self] in $0.status == 401 ? logIn().then(request) : .just($0) }
            .then { [self] response -> Step<HTTPResponse> in
                if response.status == 401 { return .fail(tokenFailure(response)) }
                if response.status == 503 { return .fail(loginFailure(response)) }
                let isAnswer = response.isSuccess || response.saysNoItems
                return isAnswer ? .just(response) : .fail(connection.refusal(of: response))
            }
    }

    private func send(_ fields: Fields, to address: WebAddress, headers: [String: String]) -> Step<HTTPResponse> {
        let form = fields.map { "\($0.name)=\($0.value.percentEncoded())" }.joined(separator: "&")
        let type = ["Content-Type": "application/x-www-form-urlencoded"]
        return connection.send(to: address, headers: headers.merging(type) { $1 }, body: Data(form.utf8))
    }

    private func address(of path: String) -> WebAddress {
        account.address.appendingEncodedPath(account.address.text.hasSuffix("/") ? path : "/" + path)
    }

    private func loginFailure(_ response: HTTPResponse) -> SyncFailure {
        switch response.status {
        // FreshRSS gives 400 for a user name that it could never have.
        case 401, 403,
            400 where account.kind == .freshRSS:
            SyncFailure(.login, "\(account.name) refused the user name or password. \(account.kind.passwordAdvice)")
        case 503 where account.kind == .freshRSS:
            SyncFailure(
                .unreachable,
                "FreshRSS is down, or its API is off. Turn on \"Allow API access\" under Administration › Authentication."
            )
        case 500...:
            SyncFailure(.unreachable, "\(account.name) is down (status \(response.status)). Try again later.")
        default:
            connection.strangeAnswer
        }
    }

    private func tokenFailure(_ response: HTTPResponse) -> SyncFailure {
        guard response.status == 401 else { return loginFailure(response) }
        return SyncFailure(
            .login,
            "\(account.name) took the password, and then refused its own token. "
                + "The web server in front of it has to pass the Authorization header on.")
    }
}

extension HTTPResponse {
    /// An older Miniflux takes it for an error when it has none of the items that it is asked for.
    var saysNoItems: Bool {
        !isSuccess && String(decoding: body.prefix(200), as: UTF8.self).contains("no items returned")
    }
}
