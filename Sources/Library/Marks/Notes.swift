import Feeds
import FoundationEssentials
import Search

/// An article's note as it is to be, or as it was.
struct NoteChange: Sendable {
    var note: String?
    var article: Article
    /// Where an article with no date is sorted, if it has to be stored.
    var date: Date
}

/// What the user has written about articles. An article with a note has a row in `stories`, as a tagged one has.
struct Notes {
    let database: Connection

    func note(on id: String) throws -> String? {
        try database.first("SELECT note FROM notes WHERE id = \(id)") { $0.text() }
    }

    /// A note that is blank is removed.
    func setNote(_ typed: String, on article: Article, now: Date) throws -> Undo {
        let (before, after) = (try note(on: article.id), typed.trimmed.isEmpty ? nil : typed.trimmed)
        guard after != before else { return Undo() }

        // An article may go with its note, and undoing that needs more than a window's cut of its body.
        let whole = try ArticleTable(database: database).wholeArticle(id: article.id) ?? article
        try apply(NoteChange(note: after, article: whole, date: now))
        return Undo([.note(NoteChange(note: before, article: whole, date: now))])
    }

    func apply(_ change: NoteChange) throws {
        let article = change.article
        try ArticleWriter.write(to: database) { writer in
            let existing = try writer.find(article.id)
            guard let note = change.note else {
                try database.run("DELETE FROM notes WHERE id = \(article.id)")
                if let existing { try writer.removeIfUnwanted(at: existing.position) }
                return
            }
            if existing == nil {
                _ = try writer.insert(IndexedArticle(article), source: article.source, owner: nil, now: change.date)
            }
            try database.run("INSERT OR REPLACE INTO notes (id, note) VALUES (\(article.id), \(note))")
        }
    }

    /// Has a query's plain words look in the notes too. Notes are not in the index, so only the words that some note
    /// has are made to pay for that.
    func widening(_ condition: Condition) throws -> Condition {
        try condition.replacingTerms { term in
            guard case .words(let words) = term,
                try database.hasRows("SELECT 1 FROM notes WHERE \(words.occurs(in: "note"))")
            else { return .term(term) }
            return .any([.term(term), .term(.note(words))])
        }
    }
}

extension Library {
    /// A note stores an article that the library lacks, and keeps it for as long as the note stands.
    package func setNote(_ note: String, on article: Article) -> Call<Undo> {
        change { try Notes(database: $0).setNote(note, on: article, now: $1) }
    }
}
