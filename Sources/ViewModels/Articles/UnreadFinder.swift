import Library
import Reactive

/// Takes a list's selection to what is unread, and on into the sidebar's other lists when this one has no more.
@MainActor
package final class UnreadFinder {
    private typealias Found = (row: ArticleRow, section: NewsSection)

    private unowned let list: ArticlesViewModel
    private let articles: ArticleStore
    private let notices: NoticeStore
    private var lookup: AnyCancellable?

    init(list: ArticlesViewModel, articles: ArticleStore, notices: NoticeStore) {
        self.list = list
        self.articles = articles
        self.notices = notices
    }

    /// Whether there are other lists to go on to.
    package var crossesLists: Bool { list.sidebar?.isOffered == true }

    /// Selects the nearest unread article that way. Past the last list it comes round to the first.
    package func selectUnread(going direction: Direction, then found: @escaping (ArticleRow) -> Void = { _ in }) {
        let section = list.request.choice
        let others = section.isFeedOrFolder ? neighbours(going: direction) : []
        let further = (others + [section]).publisher.concatMap { [unowned self] in firstUnread(in: $0, going: direction)
        }
        select(firstOf: unreadBeyondSelection(going: direction).append(further).append(unreadInGroup()), then: found)
    }

    /// Turns to the nearest feed or folder that has anything unread, and selects the first of that.
    package func selectList(going direction: Direction) {
        select(
            firstOf: neighbours(going: direction).publisher.concatMap { [unowned self] in
                firstUnread(in: $0, going: .forward)
            })
    }

    package func markAndSelectUnread() {
        if list.range.isActive {
            let last = list.range.indices?.last
            list.range.markRead()
            if let last { list.select(last) }
        } else if let row = list.selectedRow, !row.isAllRead {
            list.toggleRead(row)
        }
        selectUnread(going: .forward)
    }

    package func markAndSelectList(named name: String) {
        list.markRead(.all, named: name)
        selectList(going: .forward)
    }

    private func select(
        firstOf candidates: AnyPublisher<Found, Never>, then found: @escaping (ArticleRow) -> Void = { _ in }
    ) {
        lookup = candidates.map(Optional.some).append(nil).first().sink { [unowned self] candidate in
            guard let candidate else { return notices.post("Nothing else is unread") }
            list.select(candidate.row, in: candidate.section)
            found(candidate.row)
        }
    }

    /// The sidebar's counts trail the marks a little, so the library has the last word on each of these.
    private func neighbours(going direction: Direction) -> [NewsSection] {
        list.sidebar?.sectionsWithUnread(going: direction) ?? []
    }

    /// The rows in memory come first, because a web search's are nowhere else.
    private func unreadBeyondSelection(going direction: Direction) -> AnyPublisher<Found, Never> {
        guard let selection = list.selection else { return Empty().eraseToAnyPublisher() }
        let (rows, section) = (list.rows, list.request.choice)
        let side = direction == .forward ? Array(rows[(selection + 1)...]) : rows[..<selection].reversed()
        if let row = side.first(where: { !$0.isRead }) { return Just((row, section)).eraseToAnyPublisher() }

        let filter = list.filter(for: list.request).beyond(rows[selection], going: direction)
        return filter.map { firstUnread(matching: $0, in: section) } ?? Empty().eraseToAnyPublisher()
    }

    /// What other outlets wrote of a story that has been read comes last of all, and opens its group.
    private func unreadInGroup() -> AnyPublisher<Found, Never> {
        Deferred { [unowned list] in list.rows.publisher }
            .filter { $0.isRead && !$0.isAllRead }
            .first()
            .compactMap { [unowned list] row in
                list.listGroups.toggle(groupOf: row)
                return list.listGroups.rows(of: row).dropFirst().first { !$0.isRead }.map { ($0, list.request.choice) }
            }
    }

    private func firstUnread(in section: NewsSection, going direction: Direction) -> AnyPublisher<Found, Never> {
        let request = ListRequest(choice: section, search: list.search)
        return firstUnread(matching: list.filter(for: request).going(direction), in: section)
    }

    /// The selected article is passed over, because its mark may still be on its way to the library.
    private func firstUnread(matching filter: ArticleFilter, in section: NewsSection) -> AnyPublisher<Found, Never> {
        let selected = list.selectedRow?.id
        return articles.firstUnread(matching: filter, count: 2)
            .compactMap { rows in rows.first { $0.id != selected }.map { ($0, section) } }
    }
}

extension NewsSection {
    fileprivate var isFeedOrFolder: Bool {
        switch self {
        case .feed, .folder: true
        default: false
        }
    }
}
