import Feeds
import FoundationEssentials
import Library
import Search

extension Prose {
    /// Each headline of a row's group, beside the outlet that gave it.
    mutating func addHeadlines(ofGroupOf row: ArticleRow, highlighting search: SearchText) {
        guard let group = row.group else { return }
        addHeading("In \(group.outlets.count) outlets")
        add(headlinesOf: row.withOthers, highlighting: search) { _ in nil }
    }

    /// What the reader ends with. Each headline opens its article.
    mutating func add(_ coverage: Coverage, router: Router) {
        for (title, rows) in [("Other coverage", coverage.sameEvent), ("Related", coverage.related)] where !rows.isEmpty
        {
            addHeading(title)
            add(headlinesOf: rows, highlighting: .empty) { router.action("read", to: .article($0, in: nil)) }
        }
    }

    private mutating func add(
        headlinesOf rows: [ArticleRow], highlighting search: SearchText, action: (ArticleRow) -> Action?
    ) {
        let column = min(width / 3, rows.map(\.article.source.columns).max() ?? 0)
        for row in rows {
            let source = Line(row.article.source, style: .hue(of: row.article.source)).truncated(to: column)
            let title = Line(row.article.title, style: row.isRead ? .dim : .plain).highlighting(search)
            add(rows: title.hanging(from: source.padded(to: column + 2), to: width, limit: 3), action: action(row))
        }
    }
}
