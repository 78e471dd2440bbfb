import Library

/// A view model whose screen lets the user mark articles, so that those keys do the same everywhere.
@MainActor
package protocol ArticleMarking {
    func toggleRead(_ row: ArticleRow)
    func toggleSaved(_ row: ArticleRow)
}

/// A view model whose rows are articles, which may be in groups.
@MainActor
package protocol ArticleListing: ArticleMarking {
    var openGroups: OpenGroups { get }

    func markOpenedInBrowser(_ row: ArticleRow)
}
