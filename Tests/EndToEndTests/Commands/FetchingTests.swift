import Foundation
import TestSupport
import Testing

@MainActor
struct FetchingTests {
    private let server: LoopbackServer

    init() throws {
        server = try LoopbackServer { _ in LoopbackReply("<rss><channel><title>Desk</title></channel></rss>") }
    }

    @Test(arguments: ["C", "C.UTF-8"])
    func aHostIsSentInASCIIInAnyLocale(locale: String) async throws {
        let outcome = try await Program.run(
            ["parse", "http://Bücher.invalid/rss"], ["http_proxy": server.root, "LC_ALL": locale])
        #expect(outcome.status == 0 && server.requests.map(\.target) == ["http://xn--bcher-kva.invalid/rss"])
    }

    @Test func theUserAgentCanBeSetToOneLine() async throws {
        let agent = "Mozilla/5.0 (X11; Linux)"
        #expect(try await Program.run(["parse", server.root], ["NEWSREEL_USER_AGENT": agent]).status == 0)
        let refused = try await Program.run(["parse", server.root], ["NEWSREEL_USER_AGENT": "a\r\nCookie: b"])
        #expect(refused.errors.contains("NEWSREEL_USER_AGENT takes one line"))
        #expect(server.requests.map { $0.headers["User-Agent"] } == [agent])
    }

    @Test func theContactGoesToCommons() async throws {
        let environment = ["NEWSREEL_CONTACT": "ann@example.org", "NEWSREEL_REPLAY": server.root]
        _ = try await Program.run(["photos", "--search", "harbour"], environment)
        #expect(server.requests.map { $0.headers["User-Agent"]?.hasSuffix(" (ann@example.org)") } == [true])
    }

    @Test(arguments: ["CURL_CA_BUNDLE", "SSL_CERT_FILE", "SSL_CERT_DIR"])
    func aCertificateIsTrustedOnceTheUserNamesIt(variable: String) async throws {
        let own = try await SelfSignedServer()
        defer { withExtendedLifetime(own) {} }
        #expect(try await Program.run(["parse", own.root]).errors.contains("a certificate that is expired, untrusted"))
        let place = variable == "SSL_CERT_DIR" ? own.certificate.deletingLastPathComponent() : own.certificate
        let outcome = try await Program.run(["parse", own.root], [variable: place.path])
        #expect(outcome.errors.contains("not a feed"), "\(outcome.errors)")
    }

    @Test func aMissingLibcurlIsAFailureLikeAnother() async throws {
        let folder = try TemporaryFolder()
        try Data().write(to: folder.url.appending(path: "libcurl.so.4"))
        let outcome = try await Program.run(["parse", server.root], ["LD_LIBRARY_PATH": folder.url.path])
        #expect(outcome.status == 1 && outcome.errors.contains("Install the libcurl4 package."))
        withExtendedLifetime(folder) {}
    }
}
