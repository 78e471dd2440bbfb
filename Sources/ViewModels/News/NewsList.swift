import Feeds

/// Articles by section or by source, and the search for more.
package struct NewsList: ListSource {
    package enum Section: Hashable, Sendable {
        case category(NewsCategory)
        case source(id: String)
    }

    package let choices: [Section]
    private let provider: any NewsProvider

    init(choices: [Section], provider: any NewsProvider) {
        self.choices = choices
        self.provider = provider
    }

    package var service: Service { provider.service }

    package func searchesWithin(_ choice: Section) -> Bool {
        if case .source = choice { true } else { false }
    }

    package func fetch(_ request: ListRequest<Section>, page: Int, freshness: Freshness) -> Answers<Page<Article>> {
        let query: ArticleQuery =
            switch request.choice {
            case _ where !request.search.isEmpty: .search(request.search.text)
            case .category(let category): .headlines(category)
            case .source(let id): .source(id)
            }
        return provider.articles(query, page: page, freshness: freshness)
    }

    package func searchableText(of article: Article) -> String {
        "\(article.title) \(article.source) \(article.summary ?? "")"
    }
}

extension Services {
    package func news(_ section: NewsList.Section = .category(.general), query: String = "") -> ListModel<NewsList> {
        let choices: [NewsList.Section] =
            switch section {
            case .category: NewsCategory.allCases.map { .category($0) }
            case .source: [section]
            }
        let list = NewsList(choices: choices, provider: newsProvider)
        return ListModel(list, choice: section, query: query, scheduler: scheduler)
    }
}
