import Feeds

/// The reader's mutes. A list checks sources as it is read, but each story remembers whether it has a muted word.
struct Mutes {
    static let allowsStory: SQL = """
        NOT stories.has_muted_word AND stories.source NOT IN (SELECT text FROM mutes WHERE kind = 'source')
        """

    let database: Connection

    /// Oldest first.
    func all() throws -> [Mute] {
        try database.rows("SELECT kind = 'word', text FROM mutes ORDER BY rowid") { row in
            row.flag() ? .word(row.text()) : .source(row.text())
        }
    }

    func words() throws -> [SearchTerm] {
        try database.rows("SELECT text FROM mutes WHERE kind = 'word'") { $0.text() }
            .compactMap { SearchTerm($0, isPrefix: false) }
    }

    func hides(source: String) throws -> Bool {
        try database.hasRows("SELECT 1 FROM mutes WHERE kind = 'source' AND text = \(source)")
    }

    func setMuted(_ isMuted: Bool, _ mute: Mute) throws -> Undo {
        let (kind, text) =
            switch mute {
            case .word(let word): ("word", word.collapsingSpaces)
            case .source(let name): ("source", name.collapsingSpaces)
            }
        guard !text.isEmpty else { return Undo() }
        if isMuted {
            try database.run("INSERT OR IGNORE INTO mutes (kind, text) VALUES (\(kind), \(text))")
        } else {
            try database.run("DELETE FROM mutes WHERE kind = \(kind) AND text = \(text)")
        }
        guard database.changeCount > 0 else { return Undo() }

        if case .word = mute, let term = SearchTerm(text, isPrefix: false) {
            try review(storiesWith: term)
        }
        return Undo([.mute(mute, isMuted: !isMuted)])
    }

    private func review(storiesWith term: SearchTerm) throws {
        let needles = try StoredJSON.text(of: words().map(\.needle))
        try database.run(
            """
            UPDATE stories SET has_muted_word = EXISTS (
                SELECT 1 FROM texts CROSS JOIN json_each(\(needles)) AS needle WHERE texts.position = stories.position
                AND instr(substr(terms, 1, instr(terms, \(Story.endOfHeadline))), needle.value)
            ) WHERE position IN (SELECT rowid FROM search WHERE search MATCH \(term.indexQuery))
            """)
    }
}
