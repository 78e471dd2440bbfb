import Feeds
import FoundationEssentials

/// What else the library has on the subject of an article. It has nothing that is muted.
package struct Coverage: Equatable, Sendable {
    /// The rest of the article's group, newest first.
    package var sameEvent: [ArticleRow] = []
    /// The articles outside that which are most like it, with one of each group.
    package var related: [ArticleRow] = []

    package init() {}
}

private struct CoverageQuery {
    private static let leastSimilarity: Float = 0.16
    private static let relatedLimit: Int = 5
    /// Only so many are checked for mutes and for their groups.
    private static let candidateLimit: Int = 200

    let article: Article
    let database: Connection

    func read() throws -> Coverage {
        let (table, unmuted) = (
            ArticleTable(database: database), try ArticleQuery(ArticleFilter(.everything), in: database)
        )
        let own = try database.integer("SELECT position FROM stories WHERE id = \(article.id)")
        let beside = try members(where: Member.isBeside(anyWhere: "position = \(own)")).map(\.position)
        let group = beside.contains { $0 == own } ? beside : []
        let candidates = try positionsBySimilarity(besides: own).filter { !group.contains($0) }
        let listed = try unmuted.positions(among: group + candidates)
        let grouped = try members(where: "position IN (\(SQL(selecting: candidates)))")
        let groups = Dictionary(grouped.map { ($0.position, $0.group) }) { first, _ in first }
        let related = candidates.filter(listed.contains).distinct { groups[$0] ?? $0 }

        var coverage = Coverage()
        coverage.sameEvent = try group.reversed().filter { $0 != own && listed.contains($0) }.compactMap(
            table.articleRow)
        coverage.related = try related.prefix(Self.relatedLimit).compactMap(table.articleRow)
        return coverage
    }

    private func members(where isWanted: SQL) throws -> [Member] {
        try Member.all(where: isWanted, asOf: .distantFuture, in: database)
    }

    /// One pass over the vectors both counts the article's terms and finds the others that have any.
    private func positionsBySimilarity(besides own: Int64?) throws -> [Int64] {
        var vector = TermVector(title: article.title, summary: article.summary)
        var (frequencies, stored) = (TermFrequencies(), TermVector?.none)
        var others: [(position: Int64, shared: TermVector)] = []
        try database.scan("SELECT position, terms FROM vectors") { row in
            let (position, whole) = (row.integer(), TermVector(data: row.data()))
            let shared = whole.part(sharedWith: vector)
            frequencies.addArticle(with: shared.terms)
            if position == own { stored = whole } else if shared.terms.count > 1 { others.append((position, shared)) }
            return true
        }
        vector.weigh(by: frequencies)
        // The stored vector knows the outlet's habits.
        let subject = stored ?? vector
        let scores = others.map { (position: $0.position, score: subject.similarity(to: $0.shared, by: frequencies)) }
        let best = scores.filter { $0.score >= Self.leastSimilarity }.sorted {
            ($0.score, $0.position) > ($1.score, $1.position)
        }
        return best.prefix(Self.candidateLimit).map(\.position)
    }
}

extension Library {
    package func coverage(of article: Article) -> Call<Coverage> {
        read(on: counter) { try CoverageQuery(article: article, database: $0).read() }
    }
}
