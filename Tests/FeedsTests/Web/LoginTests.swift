import Foundation
import Reactive
import TestSupport
import Testing

@testable import Feeds

@MainActor
struct LoginTests {
    private nonisolated static let basic: String = "Basic " + Data("ann:se@same".utf8).base64EncodedString()

    private let transport: CurlTransport = CurlTransport(userAgent: "newsreel-test")
    private let login: Login = Login(user: "ann", password: "se@same")

    @Test(arguments: [true, false])
    func aLoginFollowsRedirectsWithinItsOriginAndNoFurther(isInAddress: Bool) async throws {
        let other = try LoopbackServer { _ in LoopbackReply("ok") }
        let home = try LoopbackServer { request in
            switch request.target {
            case "/": .redirect(to: "/relative")
            case "/relative": .redirect(to: "http://\(request.headers["Host"] ?? "")/absolute")
            default: .redirect(to: other.root)
            }
        }
        var request = HTTPRequest(isInAddress ? try home.address().adding(login) : try home.address())
        request.login = isInAddress ? nil : login
        _ = try await transport.publisher(for: request).firstResult().get()
        let sent = (home.requests + other.requests).map { $0.headers["Authorization"] }
        #expect(sent == [Self.basic, Self.basic, Self.basic, nil])
    }

    @Test(arguments: [
        ("http://club.example/", "https://club.example/", true),
        ("https://club.example/", "http://club.example/", false),
        ("https://club.example/", "https://club.example:8443/", false),
        ("http://club.example/", "https://www.club.example/", false),
    ])
    func aLoginIsKeptOnlyForAnUpgrade(from start: String, to target: String, isKept: Bool) throws {
        let chain = RedirectChain(HTTPRequest(try web(start).adding(login)))
        let response = HTTPResponse(status: 301, headers: ["Location": target], body: Data(), address: try web(start))
        let next = try #require(try chain.following(Attempt.Reply(response: response, cookies: [])))
        #expect(next.attempt.request.login == (isKept ? login : nil))
    }

    @Test func noResponseHoldsALogin() async throws {
        let other = try LoopbackServer { _ in LoopbackReply("ok") }
        let target = try other.address().adding(Login(user: "bob", password: "hunter2"))
        let home = try LoopbackServer {
            $0.target == "/" ? LoopbackReply("ok") : .redirect(to: target.text, status: 301)
        }
        for (path, end) in [("/", try home.address()), ("/away", try other.address())] {
            let request = HTTPRequest(try home.address(path).adding(login))
            let response = try await transport.publisher(for: request).firstResult().get()
            #expect(response.address == end && !response.hasMovedPermanently)
        }
    }

    @Test(arguments: [true, false])
    func aDigestChallengeIsAnsweredOnce(isAccepted: Bool) async throws {
        let challenge = """
            HTTP/1.1 401 No\r\nWWW-Authenticate: Digest realm="club", nonce="abc", qop="auth"\r\n\
            WWW-Authenticate: Bearer\r\nContent-Length: 2\r\n\r\nno
            """
        let server = try LoopbackServer { request in
            let isDigest = request.headers["Authorization"]?.hasPrefix(#"Digest username="ann""#) == true
            return isDigest && isAccepted ? LoopbackReply("ok") : LoopbackReply(steps: [.send(challenge)])
        }
        let request = HTTPRequest(try server.address().adding(login))
        let response = try await transport.publisher(for: request).firstResult().get()
        #expect(response.status == (isAccepted ? 200 : 401) && server.requests.count == 3)
        #expect(!isAccepted || response.body == Data("ok".utf8))
    }

    @Test func aUserNameCannotStartAHeader() async throws {
        let server = try LoopbackServer { _ in LoopbackReply("ok") }
        let address = try server.address().adding(Login(user: "a\r\nCookie: b", password: ""))
        #expect(await transport.publisher(for: HTTPRequest(address)).firstResult().failure?.kind == .invalidRequest)
    }

    @Test func cookiesLastForOneChainAndStayWithTheirHost() async throws {
        let server = try LoopbackServer { request in
            switch request.target {
            case "/a.example/":
                let cookies = "Set-Cookie: one=1; Path=/\r\nSet-Cookie: two=2; Path=/; HttpOnly\r\n"
                let head = "HTTP/1.1 302 Go\r\n\(cookies)Location: https://b.example/\r\nContent-Length: 0\r\n\r\n"
                return LoopbackReply(steps: [.send(head)])
            case "/b.example/": return .redirect(to: "https://a.example/end")
            default: return LoopbackReply("ok")
            }
        }
        let replay = try #require(ReplayTransport(server: server.root, base: transport))
        for address in ["https://a.example/", "https://a.example/end"] {
            _ = try await replay.publisher(for: HTTPRequest(web(address))).firstResult().get()
        }
        let sent = server.requests.map { $0.headers["Cookie"]?.components(separatedBy: "; ").sorted() }
        #expect(sent == [nil, nil, ["one=1", "two=2"], nil])
    }
}
