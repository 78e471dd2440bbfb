import Feeds
import Library
import Providers
import Reactive
import Search

/// The Hacker News tab: its lists, a search of all its stories, and the saved ones.
///
/// The picker sets `choice` and the search field sets `query`. `fetch` sends them to the site or to Algolia once typing
/// pauses, and `readRows` adds the marks and leaves out what is muted. A search's order and time are part of `query`.
package final class HackerNewsViewModel: ListViewModel<HackerNewsViewModel.Choice, StoryRow>, ArticleMarking {
    package enum Choice: Hashable, Sendable, CaseIterable {
        case list(HackerNews.List)
        case saved

        package static let allCases: [Choice] = HackerNews.List.allCases.map(Choice.list) + [.saved]

        /// The word that the command takes.
        package var name: String {
            if case .list(let list) = self { list.rawValue } else { "saved" }
        }
    }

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

    /// The search that the rows answer, with its order and its time.
    package var storySearch: StorySearch { StorySearch(search.text) }
    package var searchMistake: String? { StorySearch(query).mistake(at: scheduler.date) }

    private let hackerNews: HackerNews
    private let algolia: Algolia
    private let stories: StoryStore
    private let articles: ArticleStore
    private let notices: NoticeStore
    private let pollInterval: Duration?
    private let filterChanges: PassthroughSubject<Void, Never> = PassthroughSubject()
    /// The stories seen unread since each list was limited to those. They stay, so that no row vanishes as it is read.
    private var seenUnread: [Choice: Set<Story.ID>] = [:]

    // MARK: Pipeline

    init(
        list: Choice, query: String, hackerNews: HackerNews, algolia: Algolia, stories: StoryStore,
        articles: ArticleStore, notices: NoticeStore, pollInterval: Duration?, scheduler: any Scheduler
    ) {
        self.hackerNews = hackerNews
        self.algolia = algolia
        self.stories = stories
        self.articles = articles
        self.notices = notices
        self.pollInterval = pollInterval
        super.init(
            choice: list, among: Just(Choice.allCases), query: query,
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
        guard case .list(let list) = request.choice else { return noAnswers() }
        let answers =
            request.search.isEmpty
            ? stories.storeLastPage(of: hackerNews.stories(in: list, page: page, freshness: freshness))
            : algolia.search(StorySearch(request.search.text), at: scheduler.date, page: page, freshness: freshness)
        return answers.mapRows(StoryRow.init)
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [StoryRow]) -> StoredRows {
        let marked =
            request.choice == .saved
            ? stories.readSaved(matching: StorySearch(request.search.text)) : addingMarks(to: fetched)
        return marked.map { [unowned self] rows in
            seenUnread[request.choice]?.formUnion(rows.filter { !$0.marks.isRead }.map(\.id))
            return RowWindow(rows: rows.filter { seenUnread[request.choice]?.contains($0.id) ?? true })
        }
    }

    private func addingMarks(to fetched: [StoryRow]) -> Library.Call<[StoryRow]> {
        let asArticles = fetched.map(\.marks.article)
        return articles.rows(for: asArticles).zip(stories.visits(to: asArticles)).map { marks, visits in
            let marks = Dictionary(marks.map { ($0.id, $0) }) { first, _ in first }
            return fetched.compactMap { row in
                marks[row.marks.id].map { StoryRow(row.story, marks: $0, lastVisit: visits[$0.id]) }
            }
        }
    }

    package override var credits: [Service] { [search.isEmpty || request.choice == .saved ? .hackerNews : .algolia] }

    package override var highlights: SearchText { SearchText(storySearch.words) }

    package override func searchesWithin(_ choice: Choice) -> Bool { choice == .saved }

    override func hasStoredRows() -> Library.Call<Bool> {
        stories.readSaved(matching: StorySearch("")).map { !$0.isEmpty }
    }

    override func searchableText(of row: StoryRow) -> String { "\(row.story.title) \(row.story.domain ?? "")" }

    /// A story can enter at any rank, so a notice counts them. The count of rows above the selection would miss most.
    override func keepFresh() -> AnyPublisher<Void, Never> {
        pollChoice(every: pollInterval).filter { $0 > 0 }.map { [notices] in notices.post("\($0) new") }
    }

    // MARK: Intents

    package func toggleRead(_ row: ArticleRow) {
        articles.toggleRead(row)
    }

    /// Saving fetches the thread, so that it reads offline.
    package func toggleSaved(_ row: ArticleRow) {
        articles.toggleSaved(row)
        guard !row.isSaved, let story = Story(row.article) else { return }
        algolia.thread(of: story, freshness: .recent).runToEnd { _ in }
    }

    package func toggleOrder() {
        let search = StorySearch(query)
        let byDate = (field: StorySearch.Field.sort, value: StorySearch.Order.date.rawValue)
        query = search.text(without: [.sort], adding: search.order == .date ? nil : byDate)
    }

    /// Steps from any time to the past day, week, month and year, and round again.
    package func stepPeriod() {
        let search = StorySearch(query)
        let next = SearchPeriod.following(search.since).map { (field: StorySearch.Field.since, value: $0.age) }
        query = search.text(without: [.since, .before], adding: next)
    }

    package func markAllRead() {
        articles.markAllRead(rows.map(\.marks.article))
    }
}
