import Feeds
import FoundationEssentials
import Reactive
import Search

/// The user's mutes. A list checks sources and queries as it is read, but each article remembers whether it has a
/// muted word.
struct Mutes {
    static let sources: SQL = "(SELECT text FROM mutes WHERE kind = 'source')"
    static let allowsArticle: SQL = "NOT stories.has_muted_word AND stories.source NOT IN \(sources)"

    let database: Connection

    /// Reads the mutes, oldest first.
    func all() throws -> [StandingMute] {
        try database.rows("SELECT kind, text, expires_at FROM mutes ORDER BY rowid") { row in
            let mute: Mute =
                switch row.text() {
                case "word": .word(row.text())
                case "query": .query(row.text())
                default: .source(row.text())
                }
            return StandingMute(mute: mute, expiry: row.date())
        }
    }

    func expired(at now: Date) throws -> [Mute] {
        try all().filter { $0.expiry.map { $0 <= now } ?? false }.map(\.mute)
    }

    func words() throws -> [SearchTerm] {
        try database.rows("SELECT text FROM mutes WHERE kind = 'word'") { $0.text() }
            .compactMap { SearchTerm($0, isPrefix: false) }
    }

    /// The condition that any muted query or hiding rule finds an article, or nil if there is none.
    func queries() throws -> Condition? {
        let muted = try database.rows("SELECT text FROM mutes WHERE kind = 'query'") { Query($0.text()).condition }
        let conditions = (muted + [database.rules.condition(for: .hide) ?? .always]).filter { $0 != .always }
        return conditions.isEmpty ? nil : Condition(anyOf: conditions)
    }

    func hides(source: String) throws -> Bool {
        try database.hasRows("SELECT 1 FROM mutes WHERE kind = 'source' AND text = \(source)")
    }

    func setMuted(_ isMuted: Bool, _ mute: Mute, until expiry: Date? = nil) throws -> Undo {
        let (kind, text) =
            switch mute {
            case .word(let word): ("word", word.collapsingSpaces)
            case .source(let name): ("source", name.collapsingSpaces)
            case .query(let query): ("query", query.collapsingSpaces)
            }
        guard !text.isEmpty else { return Undo() }
        let isThis: SQL = "kind = \(kind) AND text = \(text)"
        let oldExpiry = try database.first("SELECT expires_at FROM mutes WHERE \(isThis)") { $0.date() }
        if isMuted {
            try database.run(
                "INSERT OR IGNORE INTO mutes (kind, text, expires_at) VALUES (\(kind), \(text), \(expiry))")
        } else {
            try database.run("DELETE FROM mutes WHERE \(isThis)")
        }
        guard database.changeCount > 0 else { return Undo() }

        if case .word = mute, let term = SearchTerm(text, isPrefix: false) {
            try updateMutedFlags(ofArticlesWith: term)
        }
        return Undo([.mute(mute, isMuted: !isMuted, until: oldExpiry)])
    }

    private func updateMutedFlags(ofArticlesWith term: SearchTerm) throws {
        let words = try words()
        let query: SQL = """
            SELECT position, has_muted_word, title, summary FROM \(ArticleTable.tables)
            WHERE position IN (SELECT rowid FROM search WHERE search MATCH \(term.indexQuery()))
            """
        let changed = try database.rows(query) { row -> Int64? in
            let (position, wasMuted) = (row.integer(), row.flag())
            let headline = Article(id: "", title: row.text(), source: "", summary: row.text())
            return headline.mentions(anyOf: words) == wasMuted ? nil : position
        }
        for case let position? in changed {
            try database.run("UPDATE stories SET has_muted_word = NOT has_muted_word WHERE position = \(position)")
        }
    }
}

extension Library {
    /// Reads the mutes, oldest first.
    package func mutes() -> Call<[StandingMute]> {
        read(on: reader) { try Mutes(database: $0).all() }
    }

    package func setMuted(_ isMuted: Bool, _ mute: Mute, until expiry: Date? = nil) -> Call<Undo> {
        change { database, _ in try Mutes(database: database).setMuted(isMuted, mute, until: expiry) }
    }

    /// Lifts the mutes whose time is up, and emits when the next one's will be. If none is, nothing is written.
    package func liftExpiredMutes() -> Call<Date?> {
        let lift = change { database, now in
            let mutes = Mutes(database: database)
            for mute in try mutes.expired(at: now) { _ = try mutes.setMuted(false, mute) }
            return try mutes.all().compactMap(\.expiry).min()
        }
        let next = read(on: counter) { database in
            (expiry: try Mutes(database: database).all().compactMap(\.expiry).min(), now: database.now)
        }
        return next.flatMap { expiry, now -> Call<Date?> in
            guard let expiry, expiry <= now else { return Just(expiry).setFailureType(to: LibraryError.self) }
            return lift
        }
    }
}
