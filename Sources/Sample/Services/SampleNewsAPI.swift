import Feeds
import FoundationEssentials
import Providers

/// The sources and their articles, in the shapes of NewsAPI v2.
struct SampleNewsAPI: SampleService {
    static let host: String = "newsapi.org"

    let now: Date

    func document(at path: String, query: [String: String]) -> Document? {
        switch path {
        case "/v2/top-headlines": Document(json: articles(from: headlines(query), query: query))
        case "/v2/everything": Document(json: articles(from: SampleArticle.all, query: query))
        case "/v2/top-headlines/sources": Document(json: sources(in: query["country"] ?? "us"))
        default: nil
        }
    }

    private func headlines(_ query: [String: String]) -> [SampleArticle] {
        guard query["sources"] == nil else { return SampleArticle.all }
        guard let name = query["category"] else { return SampleArticle.all(in: .general) }
        return NewsCategory(rawValue: name).map(SampleArticle.all(in:)) ?? []
    }

    private func articles(from candidates: [SampleArticle], query: [String: String]) -> JSONObject {
        var stories = candidates
        if let ids = query["sources"]?.split(separator: ",").map(String.init) {
            stories = stories.filter { ids.contains($0.outlet.id) }
        }
        if let search = query["q"].map(Search.init) {
            stories = stories.filter { $0.matches(search) }
        }
        let paging = Paging(page: query["page"], size: query["pageSize"])
        return ["status": "ok", "totalResults": stories.count, "articles": paging.rows(of: stories).map(article)]
    }

    private func article(_ story: SampleArticle) -> JSONObject {
        [
            "source": ["id": story.outlet.id, "name": story.outlet.name],
            "author": story.author,
            "title": story.title,
            "description": story.summary,
            "url": story.link,
            "urlToImage": story.picture,
            "publishedAt": story.date(now: now).iso8601,
            "content": content(of: story),
        ]
    }

    /// In NewsAPI's content each line is a paragraph, so a table's row or a list's item has to read as one.
    private func content(of story: SampleArticle) -> String {
        var content = ""
        var isPreformatted = false
        for line in story.body.split(separator: "\n") {
            if line.contains("<pre>") { isPreformatted = true }
            if line.contains("</pre>") { isPreformatted = false }
            content += line + (isPreformatted ? "\n" : " ")
        }
        return content.replacing("</th><th>", with: " · ").replacing("</td><td>", with: " · ")
            .replacing("<li>", with: "<li>• ")
    }

    private func sources(in country: String) -> JSONObject {
        ["status": "ok", "sources": SampleSource.all(in: country).map { source($0, country: country) }]
    }

    private func source(_ outlet: SampleSource, country: String) -> JSONObject {
        [
            "id": outlet.id,
            "name": outlet.name,
            "description": outlet.summary,
            "url": outlet.link,
            "category": outlet.category.rawValue,
            "language": "en",
            "country": country,
        ]
    }
}
