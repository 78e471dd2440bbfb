import FoundationEssentials
import Library
import Reactive

/// The groups of one list: which the user has opened, and the date at which they came to rest.
@MainActor
package final class ListGroups {
    /// A refresh and the grouping behind it can have a short lull between them.
    private static let settlingTime: Duration = .seconds(1)

    /// The groups keep the places and the leads that they had at this date.
    private(set) var date: Date = .distantFuture

    private let groups: GroupStore
    private let notices: NoticeStore
    private let toggles: PassthroughSubject<Void, Never> = PassthroughSubject()
    private let scheduler: any Scheduler
    private var ids: Set<ArticleGroup.ID> = []
    private var settling: AnyCancellable?

    init(groups: GroupStore, notices: NoticeStore, scheduler: any Scheduler) {
        self.groups = groups
        self.notices = notices
        self.scheduler = scheduler
    }

    /// Fires when a group has been opened or closed.
    var changes: AnyPublisher<Void, Never> { toggles.eraseToAnyPublisher() }

    /// The row, and under it those of its group if that is open.
    func rows(of row: ArticleRow) -> [ArticleRow] {
        guard let group = row.group, ids.contains(group.id) else { return [row] }
        var lead = row
        lead.role = .open(group)
        let members = group.others.map { other in
            var member = other
            member.role = .member(of: group.id)
            member.position = row.position
            return member
        }
        return [lead] + members
    }

    /// Lets the groups find their places, until what the user has just asked for is fetched and grouped.
    func settle(while isLoading: some Publisher<Bool, Never>) {
        date = .distantFuture
        settling = isLoading.combineLatest(groups.$isBehind)
            .debounce(for: Self.settlingTime, scheduler: scheduler)
            .filter { isLoading, isGrouping in !isLoading && !isGrouping }
            .first()
            .sink { [unowned self] _ in date = scheduler.date }
    }

    func closeAll() {
        ids = []
    }

    // MARK: Intents

    package func toggle(groupOf row: ArticleRow) {
        switch row.role {
        case .alone: return
        case .closed(let group): ids.insert(group.id)
        case .open(let group): ids.remove(group.id)
        case .member(let id): ids.remove(id)
        }
        toggles.send()
    }

    /// A closed group is opened, so that the user can see which article would go.
    func takeOut(_ row: ArticleRow) {
        guard case .closed = row.role else { return groups.ungroup(row.article) }
        toggle(groupOf: row)
        notices.post("Choose the article that does not belong, and press the key again")
    }
}
