import Feeds
import Library
import Providers
import Reactive

/// What is remembered of Hacker News: its stories, and how far each thread had got when it was last open.
@MainActor
final class StoryStore {
    private static let visits: Shelf<ThreadVisit> = Shelf("visits")
    private static let visitLimit: Int = 1_000

    private let library: Library
    private let edits: EditQueue

    init(library: Library, edits: EditQueue) {
        self.library = library
        self.edits = edits
    }

    /// Reads the last visit to each story that has had one, by the story's id as an article.
    func visits(to stories: [Article]) -> Library.Call<[String: ThreadVisit]> {
        library.items(on: Self.visits, withIDs: stories.map(\.id))
    }

    func record(_ visit: ThreadVisit) {
        edits.run(library.addRecent(visit, on: Self.visits, keeping: Self.visitLimit))
    }

    /// Passes a page on as it fills, and then stores the whole of it, where a search of everything finds it.
    func storeLastPage(of answers: Answers<Page<Story>>) -> Answers<Page<Story>> {
        Deferred { [library] in
            var last: Answer<Page<Story>>?
            let write = Deferred { last.publisher.setFailureType(to: LibraryError.self) }
                .flatMap { library.store($0.value.rows.map(\.article), in: FeedID(named: "hn"), givenAt: $0.date) }
                .mapError(ServiceError.init)
                .compactMap { Answer<Page<Story>>?.none }
            return answers.handleEvents(receiveOutput: { last = $0 }).append(write)
        }
        .eraseToAnyPublisher()
    }
}
