import Feeds
import Library
import Providers
import Reactive
import Search

/// One open thread: its story, its comments, which of them are new to the user, and what is being looked for in them.
package final class ThreadViewModel: DetailViewModel<CommentThread>, ArticleMarking {
    package enum Jump {
        case nextTopLevel, previousTopLevel, parent
    }

    // MARK: Inputs

    /// What to find. The selection goes to the nearest match as this changes.
    @Published package var query: String = ""

    // MARK: Outputs

    @Published package private(set) var outline: ThreadOutline = ThreadOutline()
    @Published package private(set) var find: ThreadFind = ThreadFind()
    /// Whether a find hides the comments that do not match.
    @Published package private(set) var showsMatchesOnly: Bool = false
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
    /// Where the selected comment stands among the matches, counted from 1, if it is one.
    package var matchOrdinal: Int? {
        outline.selectedComment.flatMap { find.matches.firstIndex(of: $0.id) }.map { $0 + 1 }
    }

    private let stories: StoryStore
    private let articles: ArticleStore
    private let notices: NoticeStore
    private let scheduler: any Scheduler
    /// The newest comment that the user had been shown before.
    private var lastSeen: Int?
    private var sought: Query = .empty
    /// Where the user was as typing began. Each letter searches from there, so half a word leaves no fold open.
    private var findOrigin: ThreadOutline.Place?
    private var hasShownLinkedComment: Bool = false
    private var marksObservation: AnyCancellable?
    private var cancellables: Set<AnyCancellable> = []

    // MARK: Pipeline

    /// Opening a thread marks its story as read.
    init(
        _ story: Story, algolia: Algolia, stories: StoryStore, articles: ArticleStore, notices: NoticeStore,
        scheduler: any Scheduler
    ) {
        self.story = story
        self.stories = stories
        self.articles = articles
        self.notices = notices
        self.scheduler = scheduler
        marks = ArticleRow(story.article)
        text = Document(html: story.text ?? "", base: story.discussionPage)
        super.init { algolia.thread(of: story, freshness: $0) }

        if !story.isStandIn { open(story) }

        $answer.compactMap { $0?.value }
            .combineLatest(stories.lastVisit(to: story))
            .map { thread, visit -> AnyPublisher<(CommentThread, ThreadVisit?), Never> in
                guard thread.linkedComment != nil else { return Just((thread, visit)).eraseToAnyPublisher() }
                return stories.lastVisit(to: thread.story).map { (thread, $0) }
            }
            .switchToLatest()
            .sink { [unowned self] in show($0, after: $1) }
            .store(in: &cancellables)

        $query.map(Query.init(typing:))
            .removeDuplicates()
            .dropFirst()
            .sink { [unowned self] in seek($0) }
            .store(in: &cancellables)
    }

    private func open(_ story: Story) {
        self.story = story
        marks = ArticleRow(story.article)
        articles.markOpened(story.article)
        marksObservation = articles.observe(story.article).sink { [unowned self] in marks = $0 }
    }

    private func show(_ thread: CommentThread, after visit: ThreadVisit?) {
        if story.isStandIn || thread.linkedComment == story.id { open(thread.story) }
        story.author = thread.story.author ?? story.author
        story.points = story.points ?? thread.story.points
        if thread.story.text != nil { text = thread.text }

        let newest = thread.comments.lazy.map(\.id).max() ?? 0
        // On a first visit nothing is new but what a refresh brings.
        lastSeen = lastSeen ?? visit?.newestComment ?? newest
        newCount = thread.comments.count(where: isNew)

        let wasEmpty = outline.comments.isEmpty
        outline.show(thread.comments)
        findMatches()
        if let linked = thread.linkedComment, !hasShownLinkedComment, !outline.isNarrowed {
            hasShownLinkedComment = outline.selectNext { $0.id == linked }
        } else if wasEmpty, find.isActive {
            outline.selectNext(where: find.isMatch)
        }

        // The site counts comments that Algolia leaves out, and a list compares with the site's count.
        let count = max(thread.comments.count, story.commentCount ?? 0)
        stories.record(ThreadVisit(id: marks.id, newestComment: max(newest, lastSeen ?? 0), commentCount: count))
    }

    private func seek(_ query: Query) {
        let origin = findOrigin ?? outline.place
        (sought, findOrigin) = (query, origin)
        findMatches()
        outline.selectNearest(to: origin, where: find.isMatch)
        if let mistake = query.mistake { notices.post(mistake.message) }
    }

    private func findMatches() {
        find = ThreadFind(sought, in: outline.comments, at: scheduler.date, isNew: isNew)
        outline.narrow(to: showsMatchesOnly ? find.matchIDs : nil)
    }

    package func isNew(_ comment: CommentThread.Comment) -> Bool {
        comment.id > lastSeen ?? .max
    }

    package func isBySubmitter(_ comment: CommentThread.Comment) -> Bool {
        comment.author != nil && comment.author == story.author
    }

    // MARK: Moving and folding

    package func select(_ row: Int) {
        move { $0.selection = row }
    }

    /// Returns whether there was a comment to go to. If there was none, a notice says so.
    package func jump(to jump: Jump) -> Bool {
        if jump == .parent, let parent = outline.parent(at: outline.selection) {
            selectNext { $0.id == parent.id }
            return true
        }
        let row: Int? =
            switch jump {
            case .nextTopLevel: outline.nextTopLevelRow
            case .previousTopLevel: outline.previousTopLevelRow
            case .parent: outline.selection > 0 ? 0 : nil
            }
        guard let row else {
            notices.postNoMore()
            return false
        }
        select(row)
        return true
    }

    package func selectNextNew() {
        selectNext(where: isNew)
    }

    package func toggleFold() {
        guard outline.selectedComment != nil else { return notices.post("Move to a comment to fold it") }
        move { $0.toggleFold() }
    }

    package func toggleAllFolds() {
        move { $0.toggleAllFolds() }
    }

    /// The whole thread comes back if none of the matches is wanted.
    private func selectNext(where isWanted: (CommentThread.Comment) -> Bool) {
        if outline.isNarrowed {
            let find = find
            var isFound = false
            move { isFound = $0.selectNext { isWanted($0) && find.isMatch($0) } }
            guard !isFound else { return }
            setShowsMatchesOnly(false)
        }
        move { $0.selectNext(where: isWanted) }
    }

    /// The next find starts from wherever this leads.
    private func move(_ change: (inout ThreadOutline) -> Void) {
        findOrigin = nil
        change(&outline)
    }

    // MARK: Finding

    package func selectMatch(going direction: Direction) {
        guard !find.matches.isEmpty else { return notices.post("No comment matches") }
        move { [find] in $0.selectNext(going: direction, where: find.isMatch) }
    }

    package func setShowsMatchesOnly(_ isOn: Bool) {
        showsMatchesOnly = isOn
        move { [find] outline in
            let place = outline.place
            outline.narrow(to: isOn ? find.matchIDs : nil)
            if outline.isNarrowed { outline.selectNearest(to: place, where: find.isMatch) }
        }
    }

    /// The selection stays on its comment, in the whole thread.
    package func endFind() {
        setShowsMatchesOnly(false)
        query = ""
        findOrigin = nil
    }

    // MARK: Marking

    package func toggleRead(_ row: ArticleRow) {
        articles.toggleRead(row)
    }

    package func toggleSaved(_ row: ArticleRow) {
        guard !story.isStandIn || row.isSaved else { return notices.post("This can be saved once its story has come") }
        articles.toggleSaved(row)
    }
}
