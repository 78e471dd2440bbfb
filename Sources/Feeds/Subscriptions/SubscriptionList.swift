import FoundationEssentials

/// The feeds that somebody follows, as feed readers import and export them.
public struct SubscriptionList: Hashable, Sendable {
    /// An entry that could not be used.
    public struct Skipped: Hashable, Sendable {
        /// The line number, counted from 1. OPML's entries have none.
        public var line: Int?
        /// The entry as it was written.
        public var text: String
        /// Why the entry was skipped, as a phrase in lower case, such as "it is not an http or https address".
        public var reason: String
        /// The file that has the entry, where an import reads several.
        package var file: String?

        package init(line: Int? = nil, text: String, reason: String, file: String? = nil) {
            self.line = line
            self.text = text
            self.reason = reason
            self.file = file
        }
    }

    private static let wanted: String = "an OPML file or a newsboat urls file"

    /// The feeds, in the file's order.
    public var feeds: [ListedFeed]
    /// What reading left out, and why.
    public var skipped: [Skipped] = []

    public init(feeds: [ListedFeed]) {
        self.feeds = feeds
    }

    /// Reads OPML, a newsboat `urls` file or YouTube's subscriptions from Takeout, whichever the bytes are. An address
    /// listed twice gives one feed, however it is spelled.
    public init(data: Data) throws(FeedError) {
        if let error = FeedError(binary: data, wanted: Self.wanted) { throw error }
        let source = try XMLInput.read(data, contentType: nil)
        guard !source.isJSON else { throw FeedError(message: "It is JSON, not \(Self.wanted).") }

        self.init(feeds: [])
        let first = source.bytes.first { !$0.isSpace }
        let hasOPMLRoot = if case .found = source.root(named: ["opml"]) { true } else { false }
        if first == UInt8(ascii: "<") || (hasOPMLRoot && first != UInt8(ascii: "#")) {
            addOutlines(in: try source.element(named: ["opml"], wanted: Self.wanted), folder: [])
        } else {
            let text = String(utf8: source.bytes)
            if !addChannels(in: text) { add(NewsboatLine.lines(of: text)) }
        }
        mergeRepeats()
    }

    /// Why an address cannot be followed.
    static func reason(forSkipping address: String) -> String {
        switch address.cut(at: ":").before.lowercased() {
        case "query": "it is a saved search, not a feed"
        case "exec", "filter": "it runs a program, which newsreel never does"
        case "file": "it is a local file, not a feed on the web"
        default: "it is not an http or https address"
        }
    }

    mutating func mergeRepeats() {
        var places: [[String?]: Int] = [:]
        var merged: [ListedFeed] = []
        for feed in feeds {
            // Two accounts at one address are two feeds.
            let key = [feed.address.login?.user, feed.address.feedIdentity]
            guard let place = places[key] else {
                places[key] = merged.count
                merged.append(feed)
                continue
            }
            if !merged[place].address.origin.isSecure, feed.address.origin.isSecure {
                merged[place].address = feed.address
            }
            merged[place].title = merged[place].title ?? feed.title
            merged[place].site = merged[place].site ?? feed.site
            merged[place].folders += feed.folders
        }
        feeds = merged.map { feed in
            var feed = feed
            feed.folders = feed.folders.distinct(by: \.self)
            return feed
        }
    }
}
