import Feeds
import Library
import Providers
import Reactive

/// One open thread: its story, its comments, and which of them are new to the reader.
@MainActor
package final class ThreadModel: ObservableObject {
    @Published package var outline: ThreadOutline = ThreadOutline()
    @Published package private(set) var story: Submission
    @Published package private(set) var entry: Entry
    /// The story's own words, if it has any.
    @Published package private(set) var text: Document
    @Published package private(set) var newCount: Int = 0

    package let discussion: DetailModel<Discussion>
    private let services: Services
    /// The newest comment that the reader had been shown before.
    private var lastSeen: Int?
    private var subscription: AnyCancellable?

    /// Opening a thread marks its story as read.
    package init(_ story: Submission, services: Services) {
        let (article, library) = (story.article, services.library)
        self.story = story
        self.services = services
        entry = Entry(article)
        text = Document(html: story.text ?? "", base: story.discussionPage)
        discussion = DetailModel { services.algolia.discussion(of: story, freshness: $0) }

        services.edits.run(library.setRead(true, article))
        library.observe(scheduler: services.scheduler) { $0.entries(for: [article]) }
            .compactMap(\.first)
            .assign(to: &$entry)

        let lastVisit = library.items(on: .visits, withIDs: [article.id]).map { $0[article.id] }.replaceError(with: nil)
        subscription = discussion.$answer.compactMap { $0?.value }
            .combineLatest(lastVisit)
            .sink { [unowned self] in show($0, after: $1) }
    }

    package func isNew(_ comment: Discussion.Comment) -> Bool {
        comment.id > lastSeen ?? .max
    }

    package func isBySubmitter(_ comment: Discussion.Comment) -> Bool {
        comment.author != nil && comment.author == story.author
    }

    private func show(_ discussion: Discussion, after visit: Visit?) {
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
