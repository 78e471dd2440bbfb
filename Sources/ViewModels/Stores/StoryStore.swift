import Feeds
import Library
import Providers
import Reactive
import Search

/// What is remembered of Hacker News: its stories, the saved ones, and how far each thread had got when it was last open.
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

    /// A visit that cannot be read counts as none.
    func lastVisit(to story: Story) -> AnyPublisher<ThreadVisit?, Never> {
        let article = story.article
        return visits(to: [article]).map { $0[article.id] }.replaceError(with: nil)
    }

    /// Reads the saved stories that a search finds: the last saved first, or the newest if it sorts by date.
    func readSaved(matching search: StorySearch) -> Library.Call<[StoryRow]> {
        library.savedRows(withIDPrefix: Story.articleIDPrefix, meeting: search.condition).map { saved in
            let rows = saved.compactMap { marks in
                Story(marks.article).map { StoryRow($0, marks: marks, lastVisit: nil) }
            }
            guard search.order == .date else { return rows }
            return rows.sorted { $0.story.date ?? .distantPast > $1.story.date ?? .distantPast }
        }
    }

    /// Saves stories with no notice and no undo, for the sample.
    func seedSaved(_ stories: [Story]) -> Library.Call<Void> {
        library.setSaved(true, stories.map(\.article)).map { _ in }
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

extension StorySearch {
    /// What the search asks of a stored story. A word may be in its domain too, as in the other lists.
    fileprivate var condition: Condition {
        let inAnyField = Query(SearchText(words)).condition.replacingTerms { term in
            guard case .words(let words) = term else { return .term(term) }
            return Condition(anyOf: [.term(term), .term(.source(words))])
        }
        let start = since.map { Condition.term(.since($0)) }
        let end = before.map { Condition.term(.since($0), isNegated: true) }
        return Condition(allOf: [inAnyField, start, end].compactMap { $0 })
    }
}
