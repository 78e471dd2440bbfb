import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// The articles in the library: reading them, marking them, and completing their text.
@MainActor
package final class ArticleStore {
    private let library: Library
    private let edits: EditQueue
    private let pages: PageFetcher
    private let worker: any Worker
    private let scheduler: any Scheduler

    init(library: Library, edits: EditQueue, pages: PageFetcher, worker: any Worker, scheduler: any Scheduler) {
        self.library = library
        self.edits = edits
        self.pages = pages
        self.worker = worker
        self.scheduler = scheduler
    }

    // MARK: Reading

    /// Fires when articles or their marks may have changed.
    var changes: AnyPublisher<Void, Never> { library.changes }
    var hasHidingRules: Bool { library.rules.contains { $0.actions.contains(.hide) } }

    func rows(matching filter: ArticleFilter, in span: RowSpan) -> Library.Call<RowWindow<ArticleRow>> {
        library.rows(matching: filter, at: span.anchor, count: span.count)
    }

    /// Adds the user's marks to articles from the web, and leaves out those that are muted or fail a condition.
    func rows(for articles: [Article], meeting condition: Condition = .always, askedAt: Date? = nil)
        -> Library.Call<[ArticleRow]>
    {
        library.rows(for: articles, meeting: condition, askedAt: askedAt)
    }

    /// Reads the first few unread articles of a list. If the library fails, the list on the screen reports it.
    func firstUnread(matching filter: ArticleFilter, count: Int) -> AnyPublisher<[ArticleRow], Never> {
        library.firstUnread(matching: filter, count: count).replaceError(with: [])
    }

    func hasArticlesOrSubscriptions() -> Library.Call<Bool> {
        library.hasArticles().zip(library.hasSubscriptions()).map { $0 || $1 }
    }

    func observe(_ article: Article) -> AnyPublisher<ArticleRow, Never> {
        library.observe(scheduler: scheduler) { $0.rows(for: [article]) }.compactMap(\.first)
    }

    func observeCount(matching filter: ArticleFilter) -> AnyPublisher<ArticleCount, Never> {
        library.observe(scheduler: scheduler) { $0.count(matching: filter) }
    }

    // MARK: Marks

    /// The row of a closed group marks all of its articles.
    func toggleRead(_ row: ArticleRow) {
        let marked = row.foldedRows.isEmpty ? "Marked" : "Marked all \(row.articles.count)"
        let write = toggle(from: row.isAllRead) { [library] in library.setRead($0, row.articles) }
            .map { isRead, undo in EditQueue.Step(undo: undo, summary: "\(marked) as \(isRead ? "read" : "unread")") }
        edits.perform(write, backlog: .readMarks)
    }

    /// Marks an article as read with no notice and no undo, because the user did not ask for that by name.
    func markOpened(_ article: Article) {
        edits.run(library.setRead(true, article), backlog: .readMarks)
    }

    /// The browser's notice matters more than this mark's.
    func markOpenedInBrowser(_ articles: [Article]) {
        edits.performQuietly(library.setRead(true, articles), summary: "Marked as read", backlog: .readMarks)
    }

    /// `place` says where the articles are, as in "in Local", since the user may have moved on before they undo it.
    func markAllRead(matching filter: ArticleFilter, place: String) {
        let write = library.markAllRead(filter).map { undo in
            let summary = "Marked \(undo.sweptCount.grouped) \(place) as read"
            return EditQueue.Step(undo: undo, summary: undo.isEmpty ? "None of those was unread" : summary)
        }
        edits.perform(write, backlog: .readMarks)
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

    func markAllRead(_ articles: [Article]) {
        edits.perform(library.setRead(true, articles), summary: "Marked all as read", backlog: .readMarks)
    }

    /// Saving fetches the rest of a teaser, so that it reads offline.
    func toggleSaved(_ row: ArticleRow) {
        let write = toggle(from: row.isSaved) { [library] in library.setSaved($0, row.article) }
            .handleEvents(receiveOutput: { [weak self] isSaved, _ in
                if isSaved { self?.fetchFullText(of: row.article, freshness: .recent).runToEnd { _ in } }
            })
            .map { isSaved, undo in EditQueue.Step(undo: undo, summary: isSaved ? "Saved" : "Removed from Saved") }
        edits.perform(write)
    }

    /// Turns a mark over, and emits how it then stands. The row on the screen may be older than the library's last
    /// edit, so a write that changes nothing is followed by its opposite.
    private func toggle(
        from shown: Bool, set: @escaping @MainActor (Bool) -> Library.Call<Undo>
    ) -> Library.Call<(Bool, Undo)> {
        set(!shown).flatMap { undo -> Library.Call<(Bool, Undo)> in
            guard undo.isEmpty else { return Just((!shown, undo)).setFailureType(to: LibraryError.self) }
            return set(shown).map { (shown, $0) }
        }
    }

    /// A blank note is removed.
    package func setNote(_ note: String, on article: Article) {
        edits.perform(
            library.setNote(note, on: article), summary: note.trimmed.isEmpty ? "Removed the note" : "Kept the note")
    }

    // MARK: Full text

    func storedText(of article: Article) -> AnyPublisher<ArticleText, Never> {
        library.wholeArticle(article)
            .replaceError(with: article)
            .flatMap { [worker] stored in worker.value { ArticleText(stored) } }
    }

    /// Emits what is stored of an article and then, unless that is whole, the text of its page: the cached one first, if
    /// there is one. Its feed may ask for the page always or never. With `.latest` the page is fetched in any case.
    func fetchFullText(of article: Article, freshness: Freshness) -> Answers<ArticleText> {
        storedText(of: article)
            .flatMap { [self] stored in fetchRest(of: stored, freshness: freshness).prepend(stored) }
            .map { [scheduler] in Answer($0, date: scheduler.date) }
    }

    private func fetchRest(of stored: ArticleText, freshness: Freshness) -> AnyPublisher<ArticleText, ServiceError> {
        // A post on Hacker News is whole however short it is: the rest of its page is comments.
        guard let link = stored.article.link, link.discussionID == nil else { return Empty().eraseToAnyPublisher() }
        let reach = Reach(of: link, namedByFeedOn: stored.article.feedHost)
        let fetched = pages.page(at: link, reach: reach, freshness: freshness).map(\.value)

        return library.pageRecord(of: stored.article).replaceError(with: PageRecord()).flatMap {
            [self] record -> AnyPublisher<ArticleText, ServiceError> in
            guard freshness == .latest || stored.needsPage(under: record.fullText) else {
                return Empty().eraseToAnyPublisher()
            }
            let kept = freshness == .latest ? nil : record.page.map { Just($0).setFailureType(to: ServiceError.self) }
            return complete(stored, by: kept ?? fetched, choice: record.fullText)
        }
    }

    private func complete(
        _ stored: ArticleText, by pages: AnyPublisher<ExtractedPage, ServiceError>, choice: FeedOptions.FullText
    ) -> AnyPublisher<ArticleText, ServiceError> {
        // A saved teaser is filled out once. After that, the text that was saved stays.
        let isTeaser = stored.completeness != .whole || stored.needsPage(under: choice)
        return pages.concatMap { [worker] page in worker.run { .success(stored.completed(by: page)) } }
            .handleEvents(receiveOutput: { [edits, library] text in
                if isTeaser, text != stored { edits.run(library.updateSavedCopy(of: text.article)) }
            })
    }
}
