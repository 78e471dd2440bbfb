import Library
import Reactive

/// The groups that the user has opened in one list.
@MainActor
package final class OpenGroups {
    private let groups: GroupStore
    private let notices: NoticeStore
    private let toggles: PassthroughSubject<Void, Never> = PassthroughSubject()
    private var ids: Set<ArticleGroup.ID> = []

    init(groups: GroupStore, notices: NoticeStore) {
        self.groups = groups
        self.notices = notices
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
    package func takeOut(_ row: ArticleRow) {
        guard case .closed = row.role else { return groups.ungroup(row.article) }
        toggle(groupOf: row)
        notices.post("Choose the article that does not belong, and press the key again")
    }
}
