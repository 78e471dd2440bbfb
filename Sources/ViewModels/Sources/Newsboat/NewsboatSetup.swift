import Desktop
import Feeds
import FoundationEssentials
import Library

/// All that newsboat's files hold, read and checked before any of it is stored.
package struct NewsboatSetup: Sendable {
    private static let sizeLimit: Int = 4 << 20

    /// The feeds, and whatever cannot be carried over.
    package private(set) var list: SubscriptionList
    private(set) var hidden: Set<FeedID> = []
    /// Where the articles of each of the cache's feeds go, by its name there.
    private(set) var addresses: [String: WebAddress] = [:]
    private(set) var cache: NewsboatCache?
    private var converter: NewsboatConverter

    /// The names and headings of what has to be pasted into the settings.
    package var settingsNames: [String] { converter.settings.names }
    package var doubledFlags: [Character] { cache?.flags.doubled ?? [] }
    var watches: [Watch] { converter.watches.distinct(by: \.id) }
    /// These are followed once the settings name them.
    var programFeeds: [ListedFeed] { converter.programFeeds.sorted { $0.key < $1.key }.map(\.value) }

    /// How many rows an import goes through.
    package var articleCount: Int {
        cache?.feeds.filter { addresses[$0.name] != nil }.map(\.articleCount).reduce(0, +) ?? 0
    }

    /// newsboat keeps articles for ever unless it is told otherwise, so the user has to hear that newsreel does not.
    package var retentionWarning: String? {
        guard articleCount > 0 else { return nil }
        return "an article that its feed no longer lists is pruned after 90 days, unless you save it or raise retention"
    }

    /// This reads the whole cache, and belongs on a worker.
    package init(_ files: NewsboatFiles, home: HomeFolder?) throws(ServiceError) {
        let cache = try files.cache.map(Self.cache)
        let titles = Dictionary(cache?.feeds.map { ($0.name, $0.title) } ?? []) { first, _ in first }
        var lines = try files.urls.map { path throws(ServiceError) in try Self.lines(in: path) } ?? []
        // With a service such as Tiny Tiny RSS the file has only queries, and the cache alone knows the feeds.
        if lines.allSatisfy({ $0.words.first?.hasPrefix("query:") == true }) {
            lines += titles.keys.sorted().map(NewsboatLine.init(feed:))
        }
        let names = lines.map { ($0.words.first ?? "", $0.feedTitle ?? titles[$0.words.first ?? ""] ?? nil) }

        self.cache = cache
        list = SubscriptionList(newsboat: lines)
        converter = NewsboatConverter(
            translator: FilterTranslator(
                feedNames: Dictionary(names) { $0 ?? $1 }, flags: cache?.flags ?? NewsboatFlags(inUse: [])))
        addSources(lines, in: files.urls ?? files.cache ?? "")
        if let config = files.config {
            var seen: Set<String> = []
            try addSettings(in: config, home: home, seen: &seen)
        }
        list.skipped = converter.skipped + unlistedArticles(in: files)

        guard !addresses.isEmpty || !watches.isEmpty else {
            throw ListFile.refusal("\(files.urls ?? files.cache ?? "") lists no feed that can be followed.")
        }
    }

    package func settingsLines(omitting names: Set<String>) -> [String] {
        converter.settings.lines(omitting: names)
    }

    private mutating func addSources(_ lines: [NewsboatLine], in file: String) {
        for line in lines {
            let source = line.words.first ?? ""
            if let skipped = SubscriptionList(newsboat: [line]).skipped.first {
                converter.addSource(line, in: file, otherwise: skipped.reason)
            }
            guard let address = converter.programFeeds[source]?.address ?? WebAddress(subscription: source) else {
                continue
            }
            addresses[source] = address
            if line.hidesFeed { hidden.insert(FeedID(address)) }
        }
    }

    /// A file that is included twice, or by itself, is read once.
    private mutating func addSettings(in file: String, home: HomeFolder?, seen: inout Set<String>) throws(ServiceError)
    {
        let place = URL(filePath: file)
        guard seen.insert(place.resolvingSymlinksInPath().path).inserted else { return }
        for line in try Self.lines(in: file, joinsContinued: true) {
            guard line.words.first == "include", let typed = line.words.dropFirst().first else {
                converter.addSetting(line, in: file)
                continue
            }
            let path = home?.expanding(typed) ?? typed
            do {
                let included = path.hasPrefix("/") ? path : place.deletingLastPathComponent().path + "/" + path
                try addSettings(in: included, home: home, seen: &seen)
            } catch {
                converter.skip(line, shownAs: "include \(typed)", in: file, because: "that file cannot be read")
            }
        }
    }

    private func unlistedArticles(in files: NewsboatFiles) -> [SubscriptionList.Skipped] {
        guard let cache else {
            let reason = "no cache.db was found, which can be imported by its own path"
            return [SubscriptionList.Skipped(line: nil, text: "articles and marks", reason: reason, file: files.urls)]
        }
        return cache.feeds.filter { addresses[$0.name] == nil && $0.articleCount > 0 }.map { feed in
            SubscriptionList.Skipped(
                line: nil, text: "\(feed.articleCount.counting("article")) of \(feed.name.withoutLogins)",
                reason: "their feed is not among those imported", file: files.cache)
        }
    }

    private static func cache(at path: String) throws(ServiceError) -> NewsboatCache {
        do {
            return try NewsboatCache(path: path)
        } catch {
            throw ListFile.refusal("\(path) cannot be imported. \(error.message)")
        }
    }

    private static func lines(in path: String, joinsContinued: Bool = false) throws(ServiceError) -> [NewsboatLine] {
        let data = try ListFile.contents(of: path, named: path, limit: sizeLimit)
        let text = String(decoding: data, contentType: nil, declaredCharset: nil)
        guard !text.utf8.contains(0) else { throw ListFile.refusal("\(path) is not a text file.") }
        return NewsboatLine.lines(of: text, joinsContinued: joinsContinued)
    }
}
