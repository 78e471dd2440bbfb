import Foundation
import TestSupport

/// Someone with a home folder of their own, for whom a loopback server stands in for the web.
@MainActor
struct Follower {
    let home: TemporaryHome
    let server: LoopbackServer

    var environment: [String: String] { ["NEWSREEL_REPLAY": server.root] }

    init() throws {
        home = try TemporaryHome()
        server = try LoopbackServer { request in
            switch request.target {
            case "/quay.example/":
                LoopbackReply(
                    #"<html><head><link rel="alternate" type="application/rss+xml" href="/news"></head></html>"#)
            case "/quay.example/news": Self.feed(named: "Quay News")
            case "/quay.example/sport": Self.feed(named: "Quay Sport")
            case "/old.example/rss": .redirect(to: "https://quay.example/sport", status: 301)
            case "/bare.example/": LoopbackReply("<html><body>Nothing to follow</body></html>")
            case "/github.com/ann/tides/releases.atom": Self.feed(named: "Tides")
            case "/social.example/@ann.rss": Self.feed(named: "Ann")
            case "/local": Self.feed(named: "Attic")
            default: LoopbackReply("", status: 404)
            }
        }
    }

    @discardableResult
    func run(_ arguments: String..., input: String = "") async throws -> Program.Outcome {
        try await Program.run(arguments, environment, input: input, home: home)
    }

    /// The addresses in what `export` prints.
    func followed() async throws -> [String] {
        let pieces = try await run("export").output.components(separatedBy: "xmlUrl=\"").dropFirst()
        return pieces.map { String($0.prefix { $0 != "\"" }) }.sorted()
    }

    private nonisolated static func feed(named name: String) -> LoopbackReply {
        LoopbackReply(
            """
            <rss version="2.0"><channel><title>\(name)</title><link>https://quay.example/</link>
            <item><title>\(name) opens</title><guid isPermaLink="false">\(name) 1</guid></item>
            <item><title>\(name) closes</title><guid isPermaLink="false">\(name) 2</guid></item>
            </channel></rss>
            """)
    }
}
