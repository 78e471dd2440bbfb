import Feeds

/// What other outlets wrote about the event of one article, which is the group's lead.
package struct ArticleGroup: Identifiable, Hashable, Sendable {
    package let id: Int64
    /// The members besides the lead, newest first.
    package var others: [ArticleRow]
    /// A name for each outlet, with the lead's first.
    package let outlets: [String]
}

extension ArticleRow {
    /// The part that a row has in a group.
    package enum Role: Hashable, Sendable {
        case alone
        /// The row stands for the whole group.
        case closed(ArticleGroup)
        /// The row is the lead's, and the others have their own under it.
        case open(ArticleGroup)
        case member(of: ArticleGroup.ID)
    }

    /// The group that the row leads.
    package var group: ArticleGroup? {
        switch role {
        case .closed(let group), .open(let group): group
        case .alone, .member: nil
        }
    }

    /// The row, and then the others of any group that it leads, whether that is open or closed.
    package var withOthers: [ArticleRow] { [self] + (group?.others ?? []) }

    /// Whether the row stands under the lead of an open group.
    package var isMember: Bool {
        if case .member = role { true } else { false }
    }

    /// The rows of the articles that have none but this: the others of a closed group.
    package var foldedRows: [ArticleRow] {
        if case .closed(let group) = role { group.others } else { [] }
    }

    /// Every article that the row stands for.
    package var articles: [Article] { [article] + foldedRows.map(\.article) }

    package var isAllRead: Bool { isRead && foldedRows.allSatisfy(\.isRead) }

    /// The row of the article by itself.
    package var alone: ArticleRow {
        var row = self
        row.role = .alone
        return row
    }

    func highlighted(ifAmong ids: Set<String>) -> ArticleRow {
        var row = self
        row.isHighlighted = articles.contains { ids.contains($0.id) }
        guard case .closed(var group) = role else { return row }
        group.others = group.others.map { $0.highlighted(ifAmong: ids) }
        row.role = .closed(group)
        return row
    }

    /// Makes the row of a closed group, which the first of the members leads.
    init?(leading members: [(row: ArticleRow, outlet: Outlet)], group: ArticleGroup.ID) {
        guard let lead = members.first else { return nil }
        let articles = members.distinct(by: \.outlet).map(\.row.article)
        // A feed that links to other sites would give them all its own name.
        let counts = Dictionary(articles.map { ($0.source, 1) }, uniquingKeysWith: +)
        let outlets = articles.map { counts[$0.source] == 1 ? $0.source : $0.link?.host.droppingWWW ?? $0.source }
        self = lead.row
        role = .closed(ArticleGroup(id: group, others: members.dropFirst().map(\.row), outlets: outlets))
    }
}
