/// Invented bodies with the faults that NewsAPI's real ones have.
enum NewsAPIFixtures {
    static let articles: String = #"""
        {"status": "ok", "totalResults": 4000, "articles": [
          {"source": {"id": null, "name": "The Quay Post"}, "author": "Staff",
           "title": "Ferry &amp; <tram> return - Quay Post", "description": "Fares are <b>unchanged</b>.",
           "url": "https://quaypost.example/ferry?utm_source=api", "urlToImage": "//pictures.example/ferry.jpg",
           "publishedAt": "2026-01-31T08:00:00.1234567Z",
           "content": "<ul><li>Boats</li><li>Trams &amp; more</li></ul>\r\nThe first sailing… [+2627 chars]"},
          {"source": {"name": "[Removed]"}, "title": "[Removed]", "url": "https://removed.com"},
          {"title": "The same story", "url": "http://quaypost.example/ferry#comments"},
          null, 7, {"title": null, "url": "https://a.example"}, {"title": "Not on the web", "url": "file:///a"},
          {"source": {"id": "google-news", "name": "Google News"}, "author": "Bay - Radio",
           "title": "Tide turns - Bay - Radio", "description": null, "url": "https://news.google.com/rss/articles/x",
           "publishedAt": "1970-01-01T00:00:00Z", "content": ", 12 . - , … [+900 chars]"},
          {"source": 3, "author": "", "title": "Odd fields", "description": "half a pair \ud83d",
           "url": "http://odd.example", "urlToImage": "", "publishedAt": "yesterday", "content": ["a"]}
        ]}
        """#

    static let sources: String = """
        {"status": "ok", "sources": [
          {"id": "coast", "name": "Coast", "description": "News of the shore.", "url": "https://coast.example",
           "category": "general", "language": "ud", "country": "is"},
          {"id": null, "name": "Nameless"},
          {"id": "hill", "name": "Hill", "category": "general", "url": ""},
          {"id": "new", "name": "New", "category": "gardening"}
        ]}
        """
}
