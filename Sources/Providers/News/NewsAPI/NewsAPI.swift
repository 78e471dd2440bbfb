import Feeds
import Reactive

extension Service {
    package static let newsAPI: Service = Service(
        name: "NewsAPI", credit: "Powered by NewsAPI.org",
        apiKey: APIKeyInfo(variable: "NEWSAPI_KEY", signUpPage: "https://newsapi.org/register"))
}

/// Articles and sources from NewsAPI.org. Its free plan allows 100 requests a day, so pages are large and kept long.
package struct NewsAPI: NewsProvider {
    private static let searchLengthLimit: Int = 500
    private static let sourcesPerRequest: Int = 20

    package let service: Service = .newsAPI
    private let region: Region
    private let client: ServiceClient
    private let profile: ServiceProfile

    package init(key: String?, region: Region, client: ServiceClient) {
        self.region = region
        self.client = client
        profile = ServiceProfile(
            .newsAPI, credential: Credential(key: key, in: .header("X-Api-Key")), rateLimitPause: .hours(1),
            readError: { NewsAPIFault.error(in: $0) })
    }

    package func articles(_ query: NewsQuery, page: Int, freshness: Freshness) -> Answers<Page<Article>> {
        guard NewsAPIArticles.pages.contains(page) else { return client.answer(Page(rows: [])) }
        switch query {
        case .headlines(let category):
            return headlinesAddress(for: category)
                .flatMap { articles(at: $0, page: page, freshness: freshness) }
                .eraseToAnyPublisher()
        case .source(let id):
            return articles(at: Self.address("top-headlines", ["sources": id]), page: page, freshness: freshness)
        case .search(let text):
            return search(for: text.collapsingSpaces, page: page, freshness: freshness)
        }
    }

    package func sources(country: String, freshness: Freshness) -> Answers<Page<Source>> {
        let country = country.lowercased()
        let address = Self.address("top-headlines/sources", ["country": NewsAPICodes.code(forCountry: country)])
        let endpoint = Endpoint(address, lifetime: .days(7), json: NewsAPISources.self) { $0.page(country: country) }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }

    /// Only the United States has headlines by country. Elsewhere they come from the country's sources, if it has any.
    private func headlinesAddress(for category: NewsCategory) -> AnyPublisher<WebAddress, ServiceError> {
        let american = Self.address("top-headlines", ["country": "us", "category": category.rawValue])
        guard region.country != "us" else {
            return Just(american).setFailureType(to: ServiceError.self).eraseToAnyPublisher()
        }
        return sources(country: region.country, freshness: .recent)
            .first()
            .map { answer in
                let ids = answer.value.rows.filter { $0.category == category }.map(\.id).prefix(Self.sourcesPerRequest)
                return ids.isEmpty ? american : Self.address("top-headlines", ["sources": ids.joined(separator: ",")])
            }
            .catch { error in
                // A country that NewsAPI has never heard of has no sources.
                let fallback: Result<WebAddress, ServiceError> =
                    error.kind == .refusedRequest ? .success(american) : .failure(error)
                return fallback.publisher
            }
            .eraseToAnyPublisher()
    }

    private func search(for text: String, page: Int, freshness: Freshness) -> Answers<Page<Article>> {
        guard !text.isEmpty else { return client.answer(Page(rows: [])) }
        guard text.unicodeScalars.count <= Self.searchLengthLimit else {
            let message = "A search can have at most \(Self.searchLengthLimit) characters."
            return Fail(error: ServiceError(.refusedRequest, service: service, message: message)).eraseToAnyPublisher()
        }
        let language = NewsAPICodes.code(forLanguage: region.language)
        let address = Self.address("everything", ["q": text, "language": language, "sortBy": "publishedAt"])
        return articles(at: address, page: page, freshness: freshness)
    }

    private func articles(at address: WebAddress, page: Int, freshness: Freshness) -> Answers<Page<Article>> {
        let paged = address.adding(query: ["pageSize": String(NewsAPIArticles.pageSize), "page": String(page)])
        let endpoint = Endpoint(paged, lifetime: .hours(1), json: NewsAPIArticles.self) { $0.page(number: page) }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }

    private static func address(_ path: String, _ query: KeyValuePairs<String, String?>) -> WebAddress {
        WebAddress(host: "newsapi.org", path: "/v2/" + path, query: query)
    }
}
