/// How the user wants a followed feed to be fetched and listed.
package struct FeedOptions: Hashable, Sendable {
    /// When an article's page is fetched for its text.
    package enum FullText: String, CaseIterable, Sendable {
        /// As the article is opened or saved, if the feed gave only a part.
        case auto
        /// After a refresh, so that it reads offline.
        case always
        case never
    }

    /// A paused feed is fetched only when it is asked for by name.
    package var isPaused: Bool = false
    /// Whether the feed is kept out of the combined list.
    package var isHidden: Bool = false
    /// How long the feed is left between fetches, or nil for as long as any other.
    package var interval: Duration?
    package var fullText: FullText = .auto
}

extension FeedOptions {
    /// The columns of `feeds` that `init(from:)` reads.
    static let columns: SQL = "is_paused, is_hidden, refresh_interval, full_text"

    init(from row: inout Statement.Row) {
        self.init(
            isPaused: row.flag(), isHidden: row.flag(), interval: row.optionalInteger().map { .seconds($0) },
            fullText: FullText(rawValue: row.text()) ?? .auto)
    }
}
