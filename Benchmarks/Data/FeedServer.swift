import Foundation
import Pictures
import Synchronization
import TestSupport

/// Serves a corpus and its pictures on loopback, and answers 304 for a feed that has not changed.
final class FeedServer {
    static let pictureHost: String = "pictures.example"

    private let site: Site
    private let server: LoopbackServer

    init(feedCount: Int) throws {
        let site = Site(corpus: Corpus(feedCount: feedCount))
        self.site = site
        server = try LoopbackServer { site.reply(to: $0) }
    }

    var root: String { server.root }
    var feeds: [String] { (0..<site.corpus.feedCount).map { "\(root)/feed/\($0)" } }
    /// The feeds as lines of newsboat's list, each with its folder.
    var feedsInFolders: [String] { feeds.enumerated().map { "\($1) \(Corpus.folder(ofFeed: $0))" } }
    var gallery: String { "\(root)/gallery" }
    var articleCount: Int { site.corpus.feedCount * Corpus.articlesPerFeed }
    var picturesServed: Int { site.state.withLock(\.picturesServed) }

    /// Gives every feed new articles, and returns how many there are then in all.
    func publishArrivals() -> Int {
        site.writeFeeds(withArrivals: true)
        return articleCount + site.corpus.feedCount * Corpus.arrivalsPerFeed
    }
}

private final class Site: Sendable {
    struct State {
        var hasArrivals: Bool = false
        var feeds: [Data] = []
        var picturesServed: Int = 0
    }

    let corpus: Corpus
    let state: Mutex<State> = Mutex(State())
    private let picture: Data = Scenery.draw(seed: 1, size: PixelSize(width: 1600, height: 900)).jpegData()

    init(corpus: Corpus) {
        self.corpus = corpus
        writeFeeds(withArrivals: false)
    }

    /// Writing a feed as it is asked for would take a core from the program, which a real server does not.
    func writeFeeds(withArrivals: Bool) {
        let feeds = (0..<corpus.feedCount).map { corpus.feed($0, withArrivals: withArrivals) }
        state.withLock { ($0.feeds, $0.hasArrivals) = (feeds, withArrivals) }
    }

    func reply(to request: LoopbackServer.Request) -> LoopbackReply {
        let path = request.target.split(separator: "/").map(String.init)
        switch (path.first, path.last.flatMap { Int($0) }) {
        case ("feed", let number?) where (0..<corpus.feedCount).contains(number):
            return feed(number, unlessTagged: request.headers["If-None-Match"])
        case ("gallery", _):
            return LoopbackReply(corpus.gallery)
        case (FeedServer.pictureHost, _):
            state.withLock { $0.picturesServed += 1 }
            return LoopbackReply(picture, headers: ["Content-Type": "image/jpeg"])
        default:
            return LoopbackReply("", status: 404)
        }
    }

    private func feed(_ number: Int, unlessTagged known: String?) -> LoopbackReply {
        let (body, hasArrivals) = state.withLock { ($0.feeds[number], $0.hasArrivals) }
        let tag = hasArrivals ? #""second""# : #""first""#
        let headers = ["ETag": tag, "Content-Type": "application/rss+xml"]
        guard known != tag else { return LoopbackReply("", status: 304, headers: headers) }
        return LoopbackReply(body, headers: headers)
    }
}
