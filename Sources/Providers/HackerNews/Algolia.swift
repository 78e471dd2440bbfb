import Feeds
import Reactive

extension Service {
    package static let algolia: Service = Service(name: "HN Search", credit: "Hacker News, through Algolia")
}

/// Algolia's index of Hacker News, which can be searched, and gives a whole thread for one request.
@MainActor
package struct Algolia {
    /// Algolia hands out a thousand hits at most.
    private static let pages: ClosedRange<Int> = 1...33
    private static let pageSize: Int = 30
    private static let queryByteLimit: Int = 500

    private let client: ServiceClient
    private let profile: ServiceProfile = ServiceProfile(.algolia) { response in
        let message = response.status == 404 ? "It does not have this story. A new one takes a minute to appear." : nil
        return ServiceError(status: response.status, service: .algolia, message: message)
    }

    package init(client: ServiceClient) {
        self.client = client
    }

    package func search(_ text: String, page: Int, freshness: Freshness) -> Answers<Page<Story>> {
        guard let text = text.plainLine, Self.pages.contains(page) else { return client.answer(Page(rows: [])) }
        guard text.utf8.count <= Self.queryByteLimit else {
            let message = "A search can have at most \(Self.queryByteLimit) bytes."
            return Fail(error: ServiceError(.refusedRequest, service: .algolia, message: message)).eraseToAnyPublisher()
        }
        return hits(for: text, within: nil, page: page, freshness: freshness)
            .mapValue { Page(rows: $0.stories, hasMore: page < min($0.nbPages ?? 0, Self.pages.upperBound)) }
    }

    package func thread(of story: Story, freshness: Freshness) -> Answers<CommentThread> {
        let address = WebAddress(host: "hn.algolia.com", path: "/api/v1/items/\(story.id)")
        let endpoint = Endpoint(address, lifetime: .minutes(1)) {
            try AlgoliaThread($0).thread(ranking: story.rankedComments)
        }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }

    /// The story about an article that has the most comments, or nil if there is none.
    package func story(about article: Article) -> AnyPublisher<Story?, ServiceError> {
        // Google's links hide the page that they lead to, which leaves the headline to go by.
        guard let page = article.link.flatMap({ $0.host == "news.google.com" ? nil : $0.place }) else {
            return mostDiscussed(article.title, within: "title") {
                $0.title.lowercased() == article.title.lowercased()
            }
        }
        return mostDiscussed(page, within: "url") { $0.link?.place == page }
    }

    /// A search is by words and also finds stories that are only alike, so `isSame` picks out the true matches.
    private func mostDiscussed(
        _ text: String, within field: String, where isSame: @escaping (Story) -> Bool
    ) -> AnyPublisher<Story?, ServiceError> {
        let query = String(decoding: text.utf8.prefix(Self.queryByteLimit), as: UTF8.self)
        return hits(for: query, within: field, page: 1, freshness: .recent)
            .map { $0.value.stories.filter(isSame).max { $0.commentCount ?? 0 < $1.commentCount ?? 0 } }
    }

    private func hits(
        for text: String, within field: String?, page: Int, freshness: Freshness
    ) -> Answers<AlgoliaHits> {
        let address = WebAddress(
            host: "hn.algolia.com", path: "/api/v1/search",
            query: [
                "query": text, "tags": "story", "restrictSearchableAttributes": field,
                "hitsPerPage": String(Self.pageSize), "page": String(page - 1),
            ])
        let endpoint = Endpoint(address, lifetime: .minutes(5), json: AlgoliaHits.self) { $0 }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }
}
