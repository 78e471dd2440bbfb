import Library

/// A view model whose screen lets the user mark articles, so that those keys do the same everywhere.
@MainActor
package protocol ArticleMarking {
    func toggleRead(_ row: ArticleRow)
    func toggleSaved(_ row: ArticleRow)
}

/// A view model whose rows are articles, which may be in groups.
@MainActor
package protocol GroupedList: ArticleMarking {
    var listGroups: ListGroups { get }

    func markOpenedInBrowser(_ row: ArticleRow)
    func moveSelection(by offset: Int)
}

extension GroupedList {
    /// The selection stays with the group, from which the user may want to take more.
    package func takeOutOfGroup(_ row: ArticleRow) {
        if row.foldedRows.isEmpty { moveSelection(by: row.isMember ? -1 : 1) }
        listGroups.takeOut(row)
    }
}
