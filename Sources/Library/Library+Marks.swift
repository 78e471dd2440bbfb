import Feeds

extension Library {
    package func setRead(_ isRead: Bool, _ article: Article) -> Call<Undo> {
        change { try ReadMarks(database: $0).setRead(isRead, id: article.id, now: $1) }
    }

    package func markRead(_ articles: [Article]) -> Call<Undo> {
        change { database, now in
            let marks = ReadMarks(database: database)
            return Undo(try articles.flatMap { try marks.setRead(true, id: $0.id, now: now).steps })
        }
    }

    package func markAllRead(_ filter: ArticleFilter) -> Call<Undo> {
        change { try ReadMarks(database: $0).markAll(filter, now: $1) }
    }

    /// Saving copies the whole stored body, not a window's cut of it.
    package func setSaved(_ isSaved: Bool, _ article: Article) -> Call<Undo> {
        change { try SavedArticles(database: $0).setSaved(isSaved, article, now: $1) }
    }

    /// Updates the saved copy once the article's page has been extracted. It does nothing if the article is not saved.
    package func updateSavedCopy(of article: Article) -> Call<Void> {
        change { database, _ in try SavedArticles(database: database).update(article) }
    }

    /// Reads the mutes, oldest first.
    package func mutes() -> Call<[Mute]> {
        read(on: reader) { try Mutes(database: $0).all() }
    }

    package func setMuted(_ isMuted: Bool, _ mute: Mute) -> Call<Undo> {
        change { database, _ in try Mutes(database: database).setMuted(isMuted, mute) }
    }

    /// Reads a shelf's items, newest first.
    package func items<Item>(on shelf: Shelf<Item>) -> Call<[Item]> {
        read(on: reader) { try Shelves(database: $0).items(on: shelf) }
    }

    package func setKept<Item>(_ isKept: Bool, _ item: Item, on shelf: Shelf<Item>) -> Call<Undo> {
        change { try Shelves(database: $0).setKept(isKept, item, on: shelf, now: $1) }
    }

    /// Reads the items on a shelf that have these ids.
    package func items<Item>(on shelf: Shelf<Item>, withIDs ids: [String]) -> Call<[String: Item]> {
        read(on: reader) { try Shelves(database: $0).items(on: shelf, withIDs: ids) }
    }

    /// Puts an item at the top of a shelf that holds only the latest few. It cannot be undone.
    package func addRecent<Item>(_ item: Item, on shelf: Shelf<Item>, keeping limit: Int) -> Call<Void> {
        change { try Shelves(database: $0).addRecent(item, on: shelf, keeping: limit, now: $1) }
    }

    package func undo(_ undo: Undo) -> Call<Void> {
        change { database, _ in try undo.apply(to: database) }
    }
}
