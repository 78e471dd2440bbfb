import Feeds
import FoundationEssentials

/// The followed feeds that the server does not have: which are to be uploaded, and why the others stay here.
struct LocalFeeds {
    /// How long a feed that the server refused is left before it is offered again.
    private static let retryInterval: TimeInterval = 86_400
    /// A reason holds for the address that it was found for.
    private static let tables: SQL = """
        feeds LEFT JOIN local_feeds ON local_feeds.feed = feeds.id AND local_feeds.address = feeds.address
        WHERE is_followed AND NOT \(FeedTable.isSynced)
        """

    let database: Connection

    func all() throws -> [LocalFeed] {
        try database.rows("SELECT name, reason FROM \(Self.tables) AND reason IS NOT NULL ORDER BY name") {
            LocalFeed(name: $0.text(), reason: $0.text())
        }
    }

    func undecidedCount() throws -> Int {
        try database.first("SELECT count(*) FROM \(Self.tables) AND reason IS NULL") { $0.count() } ?? 0
    }

    /// Returns the feeds that may be offered to the server, and records why the others may not.
    func takeUploads(to server: WebAddress, now: Date) throws -> [FeedWork.Upload] {
        let query: SQL = """
            SELECT id, name, feeds.address, refused_at, id IN (SELECT feed FROM logins UNION ALL SELECT feed FROM headers)
            FROM \(Self.tables) ORDER BY id
            """
        let feeds = try database.rows(query) { ($0.integer(), $0.text(), $0.address(), $0.date(), $0.flag()) }
        var uploads: [FeedWork.Upload] = []
        for case (let id, let name, let address?, let refusal, let hasSecrets) in feeds {
            let folder = try FolderTable(database: database).paths(of: id).first ?? []
            let upload = FeedWork.Upload(name: name, address: address.withoutLogin, folder: folder, feed: id)
            if let reason = Self.reasonToKeep(address, hasSecrets: hasSecrets, from: server) {
                try keep(upload, because: reason, refusedAt: nil)
            } else if refusal.map({ abs(now.timeIntervalSince($0)) >= Self.retryInterval }) ?? true {
                uploads.append(upload)
            }
        }
        return uploads
    }

    /// The user is told the first time that a feed stays here, and not again when the server's excuse changes.
    func keep(_ upload: FeedWork.Upload, because reason: String, refusedAt date: Date?) throws {
        if try !database.hasRows("SELECT 1 FROM \(Self.tables) AND id = \(upload.feed) AND reason IS NOT NULL") {
            try AccountTable(database: database).add(note: "\(upload.name) stays on this machine. \(reason)")
        }
        try database.run(
            "INSERT OR REPLACE INTO local_feeds SELECT id, address, \(reason), \(date) FROM feeds WHERE id = \(upload.feed)"
        )
    }

    private static func reasonToKeep(_ address: WebAddress, hasSecrets: Bool, from server: WebAddress) -> String? {
        if address.programFeedName != nil { return "It is a program's output." }
        if hasSecrets { return "Its login and headers are for its own server alone." }
        let isOutOfReach = address.isLoopback ? !server.isLoopback : address.origin.isLocal && !server.origin.isLocal
        return isOutOfReach ? "Its address means nothing to the server." : nil
    }
}
