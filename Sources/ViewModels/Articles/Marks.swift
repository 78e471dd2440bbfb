import Feeds
import Library
import Providers
import Reactive

extension ListViewModel where Source == NewsList {
    package func markAllRead() {
        let services = source.services
        services.edits.perform(services.library.markAllRead(source.filter(for: request)), summary: "Marked all as read")
    }

    /// Selects the article that is `offset` rows from the one being read, if there is one.
    package func step(from entry: ArticleRow, by offset: Int) -> ArticleRow? {
        // An article that has left the list, by being unsaved, has left the selection on the one after it.
        let isListed = selectedRow?.id == entry.id
        return step(to: selection.map { $0 + (isListed || offset < 0 ? offset : offset - 1) })
    }

    package func stepToUnread(from entry: ArticleRow) -> ArticleRow? {
        step(to: rows.dropFirst(selection ?? 0).firstIndex { !$0.isRead && $0.id != entry.id })
    }

    private func step(to index: Int?) -> ArticleRow? {
        guard let index, rows.indices.contains(index) else { return nil }
        select(index)
        return rows[index]
    }
}

extension Services {
    package func toggleRead(_ entry: ArticleRow) {
        let write = library.setRead(!entry.isRead, entry.article)
        edits.perform(write, summary: entry.isRead ? "Marked as unread" : "Marked as read")
    }

    /// Saving fetches the rest of a teaser, so that it reads offline.
    package func toggleSaved(_ entry: ArticleRow) {
        let write = library.setSaved(!entry.isSaved, entry.article).handleEvents(receiveOutput: { [unowned self] _ in
            if !entry.isSaved { runErrand(fullText(of: entry.article, freshness: .recent)) }
        })
        edits.perform(write, summary: entry.isSaved ? "Removed from Saved" : "Saved")
    }
}
