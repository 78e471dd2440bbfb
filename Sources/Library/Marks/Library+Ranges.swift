import Feeds

// Each of these marks several articles in one write, which one undo takes back.
extension Library {
    package func setRead(_ isRead: Bool, _ articles: [Article]) -> Call<Undo> {
        change { database, now in
            let marks = ReadMarks(database: database)
            return Undo(try articles.flatMap { try marks.setRead(isRead, id: $0.id, now: now).steps })
        }
    }

    package func setSaved(_ isSaved: Bool, _ articles: [Article]) -> Call<Undo> {
        change { database, now in
            let saved = SavedArticles(database: database)
            return Undo(try articles.flatMap { try saved.setSaved(isSaved, $0, now: now).steps })
        }
    }
}
