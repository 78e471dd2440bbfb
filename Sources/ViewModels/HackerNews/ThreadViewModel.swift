import Feeds
import Library
import Providers
import Reactive

/// One open thread: its story, its comments, and which of them are new to the user.
@MainActor
package final class ThreadViewModel: ObservableObject {
    @Published package var outline: ThreadOutline = ThreadOutline()
    @Published package private(set) var story: Story
    @Published package private(set) var entry: ArticleRow
    /// The story's own words, if it has any.
    @Published package private(set) var text: Document
    @Published package private(set) var newCount: Int = 0

    package let discussion: DetailViewModel<CommentThread>
    private let services: Services
    /// The newest comment that the user had been shown before.
    private var lastSeen: Int?
    private var subscription: AnyCancellable?

    /// Opening a thread marks its story as read.
    package init(_ story: Story, services: Services) {
        let (article, library) = (story.article, services.library)
        self.story = story
        self.services = services
        entry = ArticleRow(article)
        text = Document(html: story.text ?? "", base: story.discussionPage)
        discussion = DetailViewModel { services.algolia.discussion(of: story, freshness: $0) }

        services.edits.run(library.setRead(true, article))
        library.observe(scheduler: services.scheduler) { $0.rows(for: [article]) }
            .compactMap(\.first)
            .assign(to: &$entry)

        let lastVisit = library.items(on: .visits, withIDs: [article.id]).map { $0[article.id] }.replaceError(with: nil)
        subscription = discussion.$answer.compactMap { $0?.value }
            .combineLatest(lastVisit)
            .sink { [unowned self] in show($0, after: $1) }
    }

    package func isNew(_ comment: CommentThread.Comment) -> Bool {
        comment.id > lastSeen ?? .max
    }

    package func isBySubmitter(_ comment: CommentThread.Comment) -> Bool {
        comment.author != nil && comment.author == story.author
    }

    private func show(_ discussion: CommentThread, after visit: Visit?) {
        let newest = discussion.comments.lazy.map(\.id).max() ?? 0
        // On a first visit nothing is new but what a refresh brings.
        lastSeen = lastSeen ?? visit?.newestComment ?? newest
        newCount = discussion.comments.count(where: isNew)
        outline.show(discussion.comments)
        story.author = discussion.opening.author ?? story.author
        story.points = story.points ?? discussion.points
        if story.text == nil { text = discussion.opening.text }

        // The site counts comments that Algolia leaves out, and a list compares with the site's count.
        let count = max(discussion.comments.count, story.commentCount ?? 0)
        let visit = Visit(id: entry.id, newestComment: max(newest, lastSeen ?? 0), commentCount: count)
        services.edits.run(services.library.note(visit, on: .visits, keeping: Visit.limit))
    }
}
