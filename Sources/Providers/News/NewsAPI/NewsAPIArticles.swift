import Feeds

/// One page of NewsAPI's articles.
struct NewsAPIArticles: Sendable {
    static let pageSize: Int = 50
    /// Only the first 100 results of a query are handed out.
    static let pages: ClosedRange<Int> = 1...(100 / pageSize)

    private var rows: [NewsAPIArticle] = []
    private var total: Int = 0

    /// The total decides whether there is more, because a page can be short and yet not the last.
    func page(number: Int) -> Page<Article> {
        let hasMore = number * Self.pageSize < total && Self.pages.contains(number + 1)
        return Page(rows: rows.compactMap(\.article).distinct(by: \.id), hasMore: hasMore)
    }
}

extension NewsAPIArticles: Decodable {
    private enum CodingKeys: CodingKey {
        case articles, totalResults, code
    }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        if (try? container.decode(String.self, forKey: .code)) == NewsAPIFault.endOfResults { return }
        rows = try container.decode(Rows<NewsAPIArticle>.self, forKey: .articles).all
        total = (try? container.decode(Int.self, forKey: .totalResults)) ?? 0
    }
}
