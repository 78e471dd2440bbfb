import Feeds
import Library
import Providers
import Reactive

/// The lists of Hacker News and a search of all its stories, with the user's marks and without what is muted.
@MainActor
package final class StoryList: ListSource {
    package typealias Choice = HackerNews.List

    let services: Services
    /// While only unread stories are shown, those that have been. They stay, so that no row vanishes as it is read.
    private var seenUnread: Set<StoryRow.ID>?
    private let filterChanges: PassthroughSubject<Void, Never> = PassthroughSubject()

    init(services: Services) {
        self.services = services
    }

    package var choices: [Choice] { Choice.allCases }
    package var changes: AnyPublisher<Void, Never> { services.library.changes.merge(with: filterChanges) }

    package var isUnreadOnly: Bool {
        get { seenUnread != nil }
        set {
            seenUnread = newValue ? [] : nil
            filterChanges.send()
        }
    }

    package func services(behind request: ListRequest<Choice>) -> [Service] {
        [request.search.isEmpty ? .hackerNews : .algolia]
    }

    package func searchesWithin(_ choice: Choice) -> Bool { false }
    package func searchableText(of row: StoryRow) -> String { "\(row.story.title) \(row.story.domain ?? "")" }

    package func fetch(_ request: ListRequest<Choice>, page: Int, freshness: Freshness) -> Answers<Page<StoryRow>> {
        let stories =
            request.search.isEmpty
            ? storing(services.hackerNews.stories(in: request.choice, page: page, freshness: freshness))
            : services.algolia.search(request.search.text, page: page, freshness: freshness)
        return stories.mapRows(StoryRow.init)
    }

    package func rows(for request: ListRequest<Choice>, in span: RowSpan, fetched: [StoryRow]) -> StoredRows<StoryRow> {
        let library = services.library
        let visits = library.items(on: .visits, withIDs: fetched.map(\.entry.id))
        return library.rows(for: fetched.map(\.entry.article)).zip(visits).map { [self] entries, visits in
            let entries = Dictionary(entries.map { ($0.id, $0) }) { first, _ in first }
            let rows = fetched.compactMap { row in
                entries[row.entry.id].map { row.marked(as: $0, visit: visits[$0.id]) }
            }
            return RowWindow(rows: applyingFilter(to: rows))
        }
    }

    private func applyingFilter(to rows: [StoryRow]) -> [StoryRow] {
        seenUnread?.formUnion(rows.filter { !$0.entry.isRead }.map(\.id))
        return rows.filter { seenUnread?.contains($0.id) ?? true }
    }

    /// Files a whole page in the library, where a search of everything finds it.
    private func storing(_ answers: Answers<Page<Story>>) -> Answers<Page<Story>> {
        Deferred { [library = services.library] in
            var latest: Answer<Page<Story>>?
            let filing = Deferred { Just(latest).compactMap { $0 }.setFailureType(to: LibraryError.self) }
                .flatMap { library.store($0.value.rows.map(\.article), in: FeedID(named: "hn"), givenAt: $0.date) }
                .mapError { ServiceError($0) }
                .compactMap { Answer<Page<Story>>?.none }
            return answers.handleEvents(receiveOutput: { latest = $0 }).append(filing)
        }
        .eraseToAnyPublisher()
    }
}

extension ListViewModel where Source == StoryList {
    package func markAllRead() {
        let services = source.services
        services.edits.perform(services.library.markRead(rows.map(\.entry.article)), summary: "Marked all as read")
    }
}
