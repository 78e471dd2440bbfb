import Feeds
import FoundationEssentials
import Providers

/// The sources and their articles, in the shapes of NewsAPI v2.
struct SampleNewsAPI: SampleService {
    static let host: String = "newsapi.org"

    let now: Date

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        switch path {
        case "/v2/top-headlines": SampleDocument(json: page(from: headlines(query), query: query))
        case "/v2/everything": SampleDocument(json: page(from: SampleArticle.all, query: query))
        case "/v2/top-headlines/sources": SampleDocument(json: sources(in: query["country"] ?? "us"))
        default: nil
        }
    }

    private func headlines(_ query: [String: String]) -> [SampleArticle] {
        guard query["sources"] == nil else { return SampleArticle.all }
        guard let name = query["category"] else { return SampleArticle.all(in: .general) }
        return NewsCategory(rawValue: name).map(SampleArticle.all(in:)) ?? []
    }

    private func page(from candidates: [SampleArticle], query: [String: String]) -> JSONObject {
        var articles = candidates
        if let ids = query["sources"]?.split(separator: ",").map(String.init) {
            articles = articles.filter { ids.contains($0.source.id) }
        }
        if let search = query["q"].map(SampleSearch.init) {
            articles = articles.filter { $0.matches(search) }
        }
        let paging = Paging(page: query["page"], size: query["pageSize"])
        return ["status": "ok", "totalResults": articles.count, "articles": paging.rows(of: articles).map(row(for:))]
    }

    private func row(for article: SampleArticle) -> JSONObject {
        [
            "source": ["id": article.source.id, "name": article.source.name],
            "author": article.author,
            "title": article.title,
            "description": article.summary,
            "url": article.link,
            "urlToImage": article.picture,
            "publishedAt": article.date(now: now).iso8601,
            "content": content(of: article),
        ]
    }

    /// In NewsAPI's content each line is a paragraph, so a table's row or a list's item has to read as one.
    private func content(of article: SampleArticle) -> String {
        var content = ""
        var isPreformatted = false
        for line in article.body.split(separator: "\n") {
            if line.contains("<pre>") { isPreformatted = true }
            if line.contains("</pre>") { isPreformatted = false }
            content += line + (isPreformatted ? "\n" : " ")
        }
        return content.replacing("</th><th>", with: " · ").replacing("</td><td>", with: " · ")
            .replacing("<li>", with: "<li>• ")
    }

    private func sources(in country: String) -> JSONObject {
        ["status": "ok", "sources": SampleSource.all(in: country).map { row(for: $0, country: country) }]
    }

    private func row(for source: SampleSource, country: String) -> JSONObject {
        [
            "id": source.id,
            "name": source.name,
            "description": source.summary,
            "url": source.link,
            "category": source.category.rawValue,
            "language": "en",
            "country": country,
        ]
    }
}
