import Feeds
import Library
import Reactive

/// The rows from the one where a range was begun to the selection, which one key then acts on.
@MainActor
package final class ArticleRange {
    /// The most articles that are saved, tagged or marked as unread at once. Any number can be marked as read.
    private static let limit: Int = 2_000
    private static let browserLimit: Int = 20
    private static let programLimit: Int = 200

    private unowned let list: ArticlesViewModel
    private let articles: ArticleStore
    private let notices: NoticeStore
    private var start: ArticleRow?
    private var lookup: AnyCancellable?

    init(list: ArticlesViewModel, articles: ArticleStore, notices: NoticeStore) {
        self.list = list
        self.articles = articles
        self.notices = notices
    }

    // MARK: Outputs

    package var isActive: Bool { start != nil }

    /// The part of the list's rows that is in the range. The range may go on beyond them.
    package var indices: ClosedRange<Int>? {
        guard let start, let selection = list.selection else { return nil }
        if let startIndex { return min(startIndex, selection)...max(startIndex, selection) }
        let isNewer = start.position ?? 0 > list.rows[selection].position ?? 0
        return isNewer == (list.order == .newestFirst) ? 0...selection : selection...list.rows.count - 1
    }

    /// How many rows the range has, unless it goes on beyond those in memory.
    package var count: Int? { startIndex == nil ? nil : indices?.count }

    // MARK: Intents

    package func begin() {
        start = list.selectedRow
    }

    package func end() {
        start = nil
    }

    package func markRead() {
        guard startIndex == nil, let filter else {
            return take { [articles] in articles.setRead(true, $0.flatMap(\.articles)) }
        }
        articles.markAllRead(matching: filter, place: "in the range")
        end()
    }

    /// Marks the range as read, or as unread if all that is in memory of it is read.
    package func toggleRead() {
        guard rowsInMemory.allSatisfy(\.isAllRead) else { return markRead() }
        take { [articles] rows in articles.setRead(!rows.allSatisfy(\.isAllRead), rows.flatMap(\.articles)) }
    }

    package func toggleSaved() {
        take { [articles] rows in articles.setSaved(!rows.allSatisfy(\.isSaved), rows.map(\.article)) }
    }

    /// Hands over each article's link, and marks the article as read.
    package func open(with open: @escaping (WebAddress) -> Void) {
        take(atMost: Self.browserLimit) { [articles] rows in
            let linked = rows.map(\.article).filter { $0.link != nil }
            for link in linked.compactMap(\.link) { open(link) }
            articles.markOpenedInBrowser(linked)
        }
    }

    /// Hands over the articles that have something to download.
    package func takeAttached(_ use: @escaping ([Article]) -> Void) {
        take { [notices] rows in
            let attached = rows.map(\.article).filter { !$0.enclosures.isEmpty }
            guard !attached.isEmpty else { return notices.post("None of those has anything to download") }
            use(attached)
        }
    }

    /// Hands over the articles, for a program of the user's.
    package func takeItems(_ use: @escaping ([CommandItem]) -> Void) {
        take(atMost: Self.programLimit) { rows in use(rows.map { .article($0) }) }
    }

    /// Ends the range, and hands over its rows. One that is too long is refused, and stays so that it can be shortened.
    package func take(atMost limit: Int? = nil, _ use: @escaping ([ArticleRow]) -> Void) {
        let limit = limit ?? Self.limit
        lookup = readRows(count: limit + 1).sink { [unowned self] rows in
            guard rows.count <= limit else {
                return notices.post("That takes at most \(limit.grouped) stories at once")
            }
            end()
            if !rows.isEmpty { use(rows) }
        }
    }

    // MARK: Reading

    private var startIndex: Int? { list.rows.firstIndex { $0.id == start?.id } }

    private var rowsInMemory: [ArticleRow] { indices.map { Array(list.rows[$0]) } ?? [] }

    private var filter: ArticleFilter? {
        guard let first = start?.position, let last = list.selectedRow?.position else { return nil }
        var filter = list.filter(for: list.request)
        filter.positions = min(first, last)...max(first, last)
        return filter
    }

    private func readRows(count: Int) -> AnyPublisher<[ArticleRow], Never> {
        guard startIndex == nil, let filter else { return Just(rowsInMemory).eraseToAnyPublisher() }
        return articles.rows(matching: filter, in: RowSpan(anchor: .start, count: count)).map(\.rows).replaceError(
            with: [])
    }
}
