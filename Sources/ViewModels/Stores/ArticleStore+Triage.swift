import Feeds
import Library
import Reactive

extension ArticleStore {
    /// Reads the first few unread articles of a list. If the library fails, the list on the screen reports it.
    func firstUnread(matching filter: ArticleFilter, count: Int) -> AnyPublisher<[ArticleRow], Never> {
        var unread = filter
        unread.unreadSince = .distantFuture
        return library.rows(matching: unread, at: .start, count: count).map(\.rows).replaceError(with: [])
    }

    func storedText(of article: Article) -> AnyPublisher<ArticleText, Never> {
        fetchFullText(of: article, freshness: .recent).first().map(\.value).catch { _ in Empty<ArticleText, Never>() }
    }

    func markAllRead(matching filter: ArticleFilter, summary: String) {
        edits.perform(library.markAllRead(filter), summary: summary, backlog: .readMarks)
    }

    func setRead(_ isRead: Bool, _ articles: [Article]) {
        let summary = "Marked \(articles.count.grouped) as \(isRead ? "read" : "unread")"
        edits.perform(library.setRead(isRead, articles), summary: summary, backlog: .readMarks)
    }

    /// The rest of each teaser is fetched, one after another, so that it reads offline.
    func setSaved(_ isSaved: Bool, _ articles: [Article]) {
        let completions = articles.publisher.concatMap { [self] article in
            fetchFullText(of: article, freshness: .recent).map { _ in }.replaceError(with: ())
        }
        let write = library.setSaved(isSaved, articles).handleEvents(receiveOutput: { _ in
            if isSaved { completions.runToEnd { _ in } }
        })
        let count = articles.count.grouped
        edits.perform(write, summary: isSaved ? "Saved \(count)" : "Removed \(count) from Saved")
    }
}
