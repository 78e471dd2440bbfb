import Feeds
import Library
import Providers
import Reactive

/// One open thread: its story, its comments, and which of them are new to the user.
package final class ThreadViewModel: DetailViewModel<CommentThread>, ArticleMarking {
    package enum Jump {
        case nextTopLevel, previousTopLevel, parent
    }

    // MARK: Outputs

    @Published package private(set) var outline: ThreadOutline = ThreadOutline()
    @Published package private(set) var story: Story
    @Published package private(set) var marks: ArticleRow
    /// The story's own words, if it has any.
    @Published package private(set) var text: Document
    @Published package private(set) var newCount: Int = 0

    package var row: StoryRow { StoryRow(story, marks: marks, lastVisit: nil) }
    /// The links of the selected comment, or of the story while that is selected.
    package var links: [Document.Link] { (outline.selectedComment?.text ?? text).links }
    /// The page on Hacker News of the selected comment, or of the story while that is selected.
    package var selectedPage: WebAddress { outline.selectedComment?.link ?? story.discussionPage }

    private let stories: StoryStore
    private let articles: ArticleStore
    private let notices: NoticeStore
    /// The newest comment that the user had been shown before.
    private var lastSeen: Int?
    private var cancellables: Set<AnyCancellable> = []

    // MARK: Pipeline

    /// Opening a thread marks its story as read.
    init(_ story: Story, algolia: Algolia, stories: StoryStore, articles: ArticleStore, notices: NoticeStore) {
        let article = story.article
        self.story = story
        self.stories = stories
        self.articles = articles
        self.notices = notices
        marks = ArticleRow(article)
        text = Document(html: story.text ?? "", base: story.discussionPage)
        super.init { algolia.thread(of: story, freshness: $0) }

        articles.markOpened(article)
        articles.observe(article).assign(to: &$marks)

        let lastVisit = stories.visits(to: [article]).map { $0[article.id] }.replaceError(with: nil)
        $answer.compactMap { $0?.value }
            .combineLatest(lastVisit)
            .sink { [unowned self] in show($0, after: $1) }
            .store(in: &cancellables)
    }

    private func show(_ thread: CommentThread, after visit: ThreadVisit?) {
        let newest = thread.comments.lazy.map(\.id).max() ?? 0
        // On a first visit nothing is new but what a refresh brings.
        lastSeen = lastSeen ?? visit?.newestComment ?? newest
        newCount = thread.comments.count(where: isNew)
        outline.show(thread.comments)

        story.author = thread.opening.author ?? story.author
        story.points = story.points ?? thread.points
        if story.text == nil { text = thread.opening.text }

        // The site counts comments that Algolia leaves out, and a list compares with the site's count.
        let count = max(thread.comments.count, story.commentCount ?? 0)
        stories.record(ThreadVisit(id: marks.id, newestComment: max(newest, lastSeen ?? 0), commentCount: count))
    }

    package func isNew(_ comment: CommentThread.Comment) -> Bool {
        comment.id > lastSeen ?? .max
    }

    package func isBySubmitter(_ comment: CommentThread.Comment) -> Bool {
        comment.author != nil && comment.author == story.author
    }

    // MARK: Intents

    package func select(_ row: Int) {
        outline.selection = row
    }

    /// Returns whether there was a comment to go to. If there was none, a notice says so.
    package func jump(to jump: Jump) -> Bool {
        let row =
            switch jump {
            case .nextTopLevel: outline.nextTopLevelRow
            case .previousTopLevel: outline.previousTopLevelRow
            case .parent: outline.parentRow
            }
        guard let row else {
            notices.postNoMore()
            return false
        }
        select(row)
        return true
    }

    package func selectNextNew() {
        outline.selectNext(where: isNew)
    }

    package func toggleFold() {
        guard outline.selectedComment != nil else { return notices.post("Move to a comment to fold it") }
        outline.toggleFold()
    }

    package func toggleRead(_ row: ArticleRow) {
        articles.toggleRead(row)
    }

    package func toggleSaved(_ row: ArticleRow) {
        articles.toggleSaved(row)
    }
}
