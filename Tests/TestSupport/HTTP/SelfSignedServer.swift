import Foundation

/// An HTTPS server on 127.0.0.1 whose certificate nobody vouches for. It stops when it goes.
@MainActor
package final class SelfSignedServer {
    private static let script: String = """
        cd "$0" &&
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1 \
            -addext subjectAltName=IP:127.0.0.1 -keyout server.pem -out server.pem &&
        openssl rehash . &&
        exec openssl s_server -accept 127.0.0.1:0 -www >log
        """

    /// Such as `https://127.0.0.1:40123`.
    package let root: String
    private let folder: TemporaryFolder
    private let child: ChildProcess

    /// The certificate's file. Its folder has the hashed names that OpenSSL looks for.
    package var certificate: URL { folder.url.appending(path: "server.pem") }

    package init() async throws {
        folder = try TemporaryFolder()
        child = try ChildProcess(
            command: ["/bin/sh", "-c", Self.script, folder.url.path], environment: ["PATH": "/usr/bin:/bin"],
            streams: ["/dev/null", "/dev/null", "/dev/null"])

        let log = folder.url.appending(path: "log")
        var authority: Substring?
        _ = try await becomesTrue(within: .seconds(30)) {
            let words = (try? String(contentsOf: log, encoding: .utf8))?.split(whereSeparator: \.isWhitespace)
            authority = words?.first { $0.hasPrefix("127.0.0.1:") }
            return authority != nil
        }
        guard let authority else { throw ProgramError("openssl did not start a server. Is it installed?") }
        root = "https://" + authority
    }
}
