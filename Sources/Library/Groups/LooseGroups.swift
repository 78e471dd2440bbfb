import Feeds
import FoundationEssentials

/// Groups articles that are not stored, such as the results of a search of the web, by comparing them with each other.
struct LooseGroups {
    let database: Connection

    /// A group takes the place of its first member in the list.
    func fold(_ rows: [ArticleRow]) throws -> [ArticleRow] {
        let query: SQL = "SELECT id FROM ungrouped WHERE id IN (\(try SQL(selecting: rows.map(\.id))))"
        let ungrouped = Set(try database.rows(query) { $0.text() })
        let reports = rows.enumerated().map { index, row in
            let article = row.article
            return Report(
                id: Int64(index), date: article.date ?? database.now,
                outlet: Outlet(link: article.link, source: article.source),
                vector: TermVector(title: article.title, summary: article.summary),
                place: ungrouped.contains(row.id) ? .apart : .pending)
        }
        let placed = Grouper.group(reports).sorted { $0.id < $1.id }
        let groups = Dictionary(grouping: placed, by: \.place)
        return placed.compactMap { report in
            guard case .group = report.place, let members = groups[report.place] else { return rows[Int(report.id)] }
            guard members.first?.id == report.id else { return nil }
            let ordered = members.sorted { ($0.electedSize, $0.date) > ($1.electedSize, $1.date) }
            return ArticleRow(
                leading: ordered.map { (rows[Int($0.id)], $0.outlet) }, group: digest(of: rows[Int(report.id)].id))
        }
    }
}

extension Library {
    /// Makes one row of each group among articles from the web.
    package func grouping(_ rows: [ArticleRow]) -> Call<[ArticleRow]> {
        read(on: reader) { try LooseGroups(database: $0).fold(rows) }
    }
}
