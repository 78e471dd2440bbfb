import Library
import Reactive
import Search

/// One open article: its text as that fills out, its marks, and what is being looked for in it.
package final class ReaderViewModel: DetailViewModel<ArticleText>, ArticleMarking {
    package enum Turn {
        case next, previous
        case unread(Direction)
    }

    // MARK: Inputs

    @Published package var query: String = ""

    // MARK: Outputs

    @Published package private(set) var row: ArticleRow
    @Published package private(set) var search: SearchText = .empty
    @Published package private(set) var coverage: Coverage = Coverage()

    package var text: ArticleText? { answer?.value }
    /// The list that the article was opened from, if any.
    package let list: ArticlesViewModel?

    private let articles: ArticleStore
    private let notices: NoticeStore

    /// Opening an article marks it as read.
    init(
        _ row: ArticleRow, in list: ArticlesViewModel?, articles: ArticleStore, groups: GroupStore, notices: NoticeStore
    ) {
        self.row = row.alone
        self.list = list
        self.articles = articles
        self.notices = notices
        // A reload leaves out the stored text, which would displace the page's while that is fetched again.
        var hasText = false
        super.init { freshness in
            articles.fetchFullText(of: row.article, freshness: freshness)
                .dropFirst(hasText ? 1 : 0)
                .handleEvents(receiveOutput: { _ in hasText = true })
        }

        if !row.isRead { articles.markOpened(row.article) }
        // A bare link takes its page's title and text, which saving it then keeps.
        $answer.compactMap { row.article.isBareLink ? $0?.value.article : nil }
            .prepend(row.article)
            .removeDuplicates()
            .map(articles.observe)
            .switchToLatest()
            .assign(to: &$row)
        groups.coverage(of: row.article).assign(to: &$coverage)
        $query.map(SearchText.init).assign(to: &$search)
    }

    // MARK: Intents

    package func toggleRead(_ row: ArticleRow) {
        articles.toggleRead(row)
    }

    package func toggleSaved(_ row: ArticleRow) {
        articles.toggleSaved(row)
    }

    /// Moves the list's selection, and hands over the article to read next. If there is none, a notice says so.
    package func turn(to turn: Turn, then read: @escaping (ArticleRow) -> Void) {
        switch turn {
        case .unread(let direction):
            list?.unreadFinder.selectUnread(going: direction, then: read)
        case .next, .previous:
            let offset = if case .next = turn { 1 } else { -1 }
            guard let next = list?.selectNeighbour(of: row, offset: offset) else { return notices.postNoMore() }
            read(next)
        }
    }
}
