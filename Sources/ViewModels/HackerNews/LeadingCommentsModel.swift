import Feeds
import Providers
import Reactive

/// The first comments on the story that the selection has come to rest on.
@MainActor
package final class LeadingCommentsModel: ObservableObject {
    private static let count: Int = 3

    @Published private var fetched: [Story.ID: [CommentThread.Comment]] = [:]
    private let wanted: PassthroughSubject<Story, Never> = PassthroughSubject()

    package init(services: Services) {
        wanted.removeDuplicates { $0.id == $1.id }
            .debounce(for: .milliseconds(300), scheduler: services.scheduler)
            .map { story in services.hackerNews.leadingComments(on: story, count: Self.count).map { [story.id: $0] } }
            .switchToLatest()
            .assign(to: &$fetched)
    }

    /// Empty until they have come. Asking is what fetches them, so nothing is fetched for a preview that is not shown.
    package func comments(on story: Story) -> [CommentThread.Comment] {
        wanted.send(story)
        return fetched[story.id] ?? []
    }
}
