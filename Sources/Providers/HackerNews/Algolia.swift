import Feeds
import FoundationEssentials
import Reactive
import Search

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
    private static let searchLifetime: Duration = .minutes(5)

    private let client: ServiceClient
    private let profile: ServiceProfile = ServiceProfile(.algolia) { response in
        let message = response.status == 404 ? "It does not have this story. A new one takes a minute to appear." : nil
        return ServiceError(status: response.status, service: .algolia, message: message)
    }

    package init(client: ServiceClient) {
        self.client = client
    }

    /// With no words, relevance comes down to points.
    package func search(_ search: StorySearch, at now: Date, page: Int, freshness: Freshness) -> Answers<Page<Story>> {
        guard !search.isEmpty else { return client.answer(Page(rows: [])) }
        let words = search.words.plainLine ?? ""
        guard let filter = Self.filter(of: search, at: now) else {
            return stories(with: words, order: search.order, page: page, freshness: freshness)
        }
        // The filter changes every second, so the answer is cached under the ages as they were typed.
        let name = address(for: words, order: search.order, page: page)
            .adding(query: ["since": search.value(of: .since), "before": search.value(of: .before)])
        let live = stories(with: words, order: search.order, filter: filter, page: page, freshness: .latest)
        return client.answers(
            assembledFrom: live.map(\.value), named: name, lifetime: Self.searchLifetime, from: profile,
            freshness: freshness)
    }

    /// The number may be a comment's, which leads to the whole thread that the comment is in.
    package func thread(of story: Story, freshness: Freshness) -> Answers<CommentThread> {
        item(story.id, ranking: story.rankedComments, freshness: freshness)
            .removeDuplicates { $0.value.enclosingStoryID != nil && $1.value.enclosingStoryID != nil }
            .concatMap { answer -> Answers<CommentThread> in
                guard let storyID = answer.value.enclosingStoryID else {
                    return Just(answer).setFailureType(to: ServiceError.self)
                }
                return item(storyID, ranking: [], freshness: freshness).mapValue { whole in
                    var whole = whole
                    whole.linkedComment = story.id
                    return whole
                }
            }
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
        let address = address(for: query, order: .relevance, within: field, page: 1)
        return hits(at: address, lifetime: Self.searchLifetime, freshness: .recent)
            .map { $0.value.stories.filter(isSame).max { $0.commentCount ?? 0 < $1.commentCount ?? 0 } }
    }

    private func item(_ id: Int, ranking: [Int], freshness: Freshness) -> Answers<CommentThread> {
        let address = WebAddress(host: "hn.algolia.com", path: "/api/v1/items/\(id)")
        let endpoint = Endpoint(address, lifetime: .minutes(1)) { try AlgoliaThread($0).thread(ranking: ranking) }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }

    /// An answer to a filter is not cached here, since no later request would have the same address.
    private func stories(
        with words: String, order: StorySearch.Order, filter: String? = nil, page: Int, freshness: Freshness
    ) -> Answers<Page<Story>> {
        guard Self.pages.contains(page) else { return client.answer(Page(rows: [])) }
        guard words.utf8.count <= Self.queryByteLimit else {
            let message = "A search can have at most \(Self.queryByteLimit) bytes."
            return Fail(error: ServiceError(.refusedRequest, service: .algolia, message: message)).eraseToAnyPublisher()
        }
        let address = address(for: words, order: order, page: page).adding(query: ["numericFilters": filter])
        return hits(at: address, lifetime: filter == nil ? Self.searchLifetime : nil, freshness: freshness)
            .mapValue { Page(rows: $0.stories, hasMore: page < min($0.nbPages ?? 0, Self.pages.upperBound)) }
    }

    private func hits(at address: WebAddress, lifetime: Duration?, freshness: Freshness) -> Answers<AlgoliaHits> {
        let endpoint = Endpoint(address, lifetime: lifetime, json: AlgoliaHits.self) { $0 }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }

    /// In order of date a loose match would stand among the true ones, so there are none.
    private func address(for words: String, order: StorySearch.Order, within field: String? = nil, page: Int)
        -> WebAddress
    {
        WebAddress(
            host: "hn.algolia.com", path: order == .date ? "/api/v1/search_by_date" : "/api/v1/search",
            query: [
                "query": words, "tags": "story", "restrictSearchableAttributes": field,
                "hitsPerPage": String(Self.pageSize), "page": String(page - 1),
                "typoTolerance": order == .date ? "false" : nil,
            ])
    }

    private static func filter(of search: StorySearch, at now: Date) -> String? {
        func seconds(_ date: QueryDate) -> Int {
            Int(exactly: max(0, date.date(at: now).timeIntervalSince1970).rounded(.down)) ?? 0
        }
        let start = search.since.map { "created_at_i>=\(seconds($0))" }
        let end = search.before.map { "created_at_i<\(seconds($0))" }
        return [start, end].compactMap { $0 }.joined(separator: ",").nonEmpty
    }
}
