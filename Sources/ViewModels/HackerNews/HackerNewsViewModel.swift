import Feeds
import Library
import Providers
import Reactive

/// The Hacker News tab: its lists and a search of all its stories, with the user's marks and without what is muted.
///
/// The picker sets `choice` and the search field sets `query`. `fetch` sends them to the site or to Algolia once typing
/// pauses, and `readRows` adds the marks.
package final class HackerNewsViewModel: ListViewModel<HackerNews.List, StoryRow>, ArticleMarking {
    private static let previewCommentCount: Int = 3

    // MARK: Inputs

    /// Each list has its own setting, and this is the chosen one's.
    package var showsUnreadOnly: Bool {
        get { seenUnread[choice] != nil }
        set {
            seenUnread[choice] = newValue ? [] : nil
            filterChanges.send()
        }
    }

    // MARK: Outputs

    /// The selected story's own words, if it has any.
    @Published package private(set) var previewText: Document?
    @Published private var leadingComments: [Story.ID: [CommentThread.Comment]] = [:]

    /// The first comments on the selected story, once the selection has rested on it and they have come.
    package var previewComments: [CommentThread.Comment] { selectedRow.flatMap { leadingComments[$0.id] } ?? [] }

    private let hackerNews: HackerNews
    private let algolia: Algolia
    private let stories: StoryStore
    private let articles: ArticleStore
    private let notices: NoticeStore
    private let pollInterval: Duration?
    private let filterChanges: PassthroughSubject<Void, Never> = PassthroughSubject()
    /// The stories seen unread since each list was limited to those. They stay, so that no row vanishes as it is read.
    private var seenUnread: [HackerNews.List: Set<Story.ID>] = [:]

    // MARK: Pipeline

    init(
        list: HackerNews.List, query: String, hackerNews: HackerNews, algolia: Algolia, stories: StoryStore,
        articles: ArticleStore, notices: NoticeStore, pollInterval: Duration?, scheduler: any Scheduler
    ) {
        self.hackerNews = hackerNews
        self.algolia = algolia
        self.stories = stories
        self.articles = articles
        self.notices = notices
        self.pollInterval = pollInterval
        super.init(
            choice: list, among: Just(HackerNews.List.allCases), query: query,
            storedChanges: articles.changes.merge(with: filterChanges), scheduler: scheduler)

        let previewed = previewedRow.map { $0?.story }
        previewed.removeDuplicates()
            .map { story in story?.text.map { Document(html: $0, base: story?.discussionPage) } }
            .assign(to: &$previewText)

        previewed.compactMap { $0 }
            .removeDuplicates { $0.id == $1.id }
            .debounce(for: .milliseconds(300), scheduler: scheduler)
            .map { story in
                hackerNews.leadingComments(on: story, count: Self.previewCommentCount).map { [story.id: $0] }
            }
            .switchToLatest()
            .assign(to: &$leadingComments)
    }

    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<StoryRow>> {
        let answers =
            request.search.isEmpty
            ? stories.storeLastPage(of: hackerNews.stories(in: request.choice, page: page, freshness: freshness))
            : algolia.search(request.search.text, page: page, freshness: freshness)
        return answers.mapRows(StoryRow.init)
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [StoryRow]) -> StoredRows {
        let asArticles = fetched.map(\.marks.article)
        return articles.rows(for: asArticles).zip(stories.visits(to: asArticles)).map { [unowned self] marks, visits in
            let marks = Dictionary(marks.map { ($0.id, $0) }) { first, _ in first }
            let rows = fetched.compactMap { row in
                marks[row.marks.id].map { StoryRow(row.story, marks: $0, lastVisit: visits[$0.id]) }
            }
            seenUnread[request.choice]?.formUnion(rows.filter { !$0.marks.isRead }.map(\.id))
            return RowWindow(rows: rows.filter { seenUnread[request.choice]?.contains($0.id) ?? true })
        }
    }

    package override var credits: [Service] { [search.isEmpty ? .hackerNews : .algolia] }

    override func searchableText(of row: StoryRow) -> String { "\(row.story.title) \(row.story.domain ?? "")" }

    /// A story can enter at any rank, so a notice counts them. The count of rows above the selection would miss most.
    override func keepFresh() -> AnyPublisher<Void, Never> {
        pollChoice(every: pollInterval).filter { $0 > 0 }.map { [notices] in notices.post("\($0) new") }
    }

    // MARK: Intents

    package func toggleRead(_ row: ArticleRow) {
        articles.toggleRead(row)
    }

    package func toggleSaved(_ row: ArticleRow) {
        articles.toggleSaved(row)
    }

    package func markAllRead() {
        articles.markAllRead(rows.map(\.marks.article))
    }
}
