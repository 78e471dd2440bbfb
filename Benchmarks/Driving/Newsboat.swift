import Foundation
import TestSupport

/// newsboat, set up to do as well as it can.
@MainActor
enum Newsboat {
    static var executable: String? {
        let folders = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":") ?? []
        return folders.map { "\($0)/newsboat" }.first(where: FileManager.default.isExecutableFile)
    }

    static func contender(_ executable: String, following feeds: [String]) throws -> Contender {
        let newsboat = try Installation(executable)
        let cache = newsboat.path(of: "cache.db")
        let common = try ["-q", "-c", cache, "-C", newsboat.write(["reload-threads 4"], to: "config")]

        // With no statistics SQLite reads the whole cache for each feed, so a few feeds are fetched to gather some.
        try newsboat.run(common + ["-u", newsboat.write(Array(feeds.prefix(40)), to: "few"), "-x", "reload"])
        try newsboat.run(sql: "ANALYZE; DELETE FROM rss_item; DELETE FROM rss_feed", on: "cache.db")

        let browse = try common + ["-u", newsboat.write(feeds, to: "urls")]
        return Contender(
            installation: newsboat, refresh: browse + ["-x", "reload"], browse: browse,
            firstRow: Corpus.name(ofFeed: 0), searchEnding: Keystroke.enter.text)
    }
}
