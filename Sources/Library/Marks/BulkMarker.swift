import Feeds
import FoundationEssentials

/// Marks any number of stored articles, holding only their positions in memory.
struct BulkMarker {
    /// SQLite keeps what one statement changes in memory, as a writer does its changes to the index.
    private static let batchSize: Int = 1_000

    let database: Connection
    let now: Date

    func apply(_ mark: BulkMark, to selection: BulkMark.Selection) throws -> BulkMark.Outcome {
        let positions: [Int64]
        switch selection {
        case .matching(let query):
            positions = try ArticleQuery(ArticleFilter(.everything, query: query), in: database).allPositions()
        case .named(let names):
            let found = try ArticleFinder(database: database).positions(named: names)
            let unknown = zip(names, found).compactMap { name, positions in positions.isEmpty ? name : nil }
            guard unknown.isEmpty else { return .unknown(unknown) }
            positions = Set(found.joined()).sorted()
        }
        for batch in positions.batches(of: Self.batchSize) { try apply(mark, at: batch) }
        if case .tagged(false, _) = mark { try AnnotatedArticles(database: database).releaseBare() }
        return .marked(positions.count)
    }

    func apply(_ mark: BulkMark, at positions: [Int64]) throws {
        let articles: SQL = "FROM stories WHERE position IN (\(SQL(selecting: positions)))"
        switch mark {
        case .read(true):
            try database.run("INSERT OR IGNORE INTO read_marks (id, read_at) SELECT id, \(now) \(articles)")
        case .read(false):
            try database.run("DELETE FROM read_marks WHERE id IN (SELECT id \(articles))")
        case .saved(true):
            for id in try database.rows("SELECT id \(articles) AND id NOT IN (SELECT id FROM saved)", { $0.text() }) {
                try SavedArticles(database: database).saveStored(id, now: now)
            }
        case .saved(false):
            try database.run("DELETE FROM saved WHERE id IN (SELECT id \(articles))")
            try removeUnwanted(among: positions)
        case .tagged(true, let name):
            try database.run("INSERT OR IGNORE INTO tags (id, tag) SELECT id, \(name.text) \(articles)")
        case .tagged(false, let name):
            try database.run("DELETE FROM tags WHERE tag = \(name.text) AND id IN (SELECT id \(articles))")
            try removeUnwanted(among: positions)
        }
    }

    private func removeUnwanted(among positions: [Int64]) throws {
        try ArticleWriter.write(to: database) { writer in
            for position in positions { try writer.removeIfUnwanted(at: position) }
        }
    }
}

extension Library {
    /// Marks all of the articles in one write, or none of them.
    package func apply(_ mark: BulkMark, to selection: BulkMark.Selection) -> Call<BulkMark.Outcome> {
        change { try BulkMarker(database: $0, now: $1).apply(mark, to: selection) }
    }
}
