import Feeds
import Reactive

extension Service {
    package static let hackerNews: Service = Service(name: "Hacker News", credit: "Hacker News")
}

/// The lists of Hacker News. Its API gives a list as numbers alone, and each story for a request of its own.
@MainActor
package struct HackerNews {
    package enum List: String, CaseIterable, Sendable {
        case top, new, best, ask, show, jobs
    }

    private static let pageSize: Int = 30
    private static let pages: ClosedRange<Int> = 1...100
    private static let lifetime: Duration = .minutes(2)
    /// This is a little more than the connections that a host is given, so that none of them stands idle.
    private static let requestsAtOnce: Int = 8
    /// The time-out is short, because the rows beneath an item wait for it.
    private static let itemTimeout: Duration = .seconds(5)

    private let client: ServiceClient
    private let profile: ServiceProfile = ServiceProfile(.hackerNews)

    package init(client: ServiceClient) {
        self.client = client
    }

    /// With nothing cached to show, the page grows from its top as the items come.
    package func stories(in list: List, page: Int, freshness: Freshness) -> Answers<Page<Story>> {
        guard Self.pages.contains(page) else { return client.answer(Page(rows: [])) }
        let address = WebAddress(host: "hacker-news.firebaseio.com", path: "/v0/\(list.stem)stories.json")
        let endpoint = Endpoint(address, lifetime: Self.lifetime, json: Rows<Int>.self) { $0.all.distinct { $0 } }
        let rankings = client.answers(to: endpoint, from: profile, freshness: .latest).map(\.value)

        guard page > 1 else {
            let drafts = rankings.collect().flatMap { self.drafts(of: $0.last ?? [], page: page) }
            return answers(from: drafts, named: address.adding(query: ["page": "1"]), freshness: freshness)
        }
        // Later pages are cut from the ranking that the first was, however old, so that no story falls between two.
        return rankings.first().flatMap { ranking -> Answers<Page<Story>> in
            let ids = Self.slice(ranking, page: page).map(String.init).joined(separator: ",")
            let name = address.adding(query: ["page": String(page), "ids": ids])
            return answers(from: drafts(of: ranking, page: page), named: name, freshness: freshness)
        }
    }

    /// The comments that the site puts first. A comment that cannot be fetched is left out.
    package func leadingComments(on story: Story, count: Int) -> AnyPublisher<[CommentThread.Comment], Never> {
        let ids = story.rankedComments.prefix(count)
        let requests = ids.map { item($0, read: \.comment).replaceError(with: nil).compactMap { $0 } }
        return Publishers.MergeMany(requests).collect()
            .map { comments in ids.compactMap { id in comments.first { $0.id == id } } }
    }

    private func answers(
        from drafts: AnyPublisher<Page<Story>, ServiceError>, named name: WebAddress, freshness: Freshness
    ) -> Answers<Page<Story>> {
        client.answers(assembledFrom: drafts, named: name, lifetime: Self.lifetime, from: profile, freshness: freshness)
    }

    private func drafts(of ranking: [Int], page: Int) -> AnyPublisher<Page<Story>, ServiceError> {
        let ids = Self.slice(ranking, page: page)
        let hasMore = ids.endIndex < ranking.count
        guard !ids.isEmpty else { return Just(Page(rows: [])).setFailureType(to: ServiceError.self) }

        return ids.indices.publisher
            .flatMap(maxPublishers: .max(Self.requestsAtOnce)) { place in
                item(ranking[place], read: \.story).results().map { (place: place, result: $0) }
            }
            .scan(RankedStories(places: ids.indices)) { $0.adding($1.result, at: $1.place) }
            .filter { !$0.stories.isEmpty || $0.isComplete }
            .removeDuplicates { $0.stories.count == $1.stories.count }
            .flatMap { $0.outcome.map { Page(rows: $0, hasMore: hasMore) }.publisher }
    }

    private func item<Value: Sendable>(
        _ id: Int, read: @escaping @Sendable (HackerNewsItem) -> Value?
    ) -> AnyPublisher<Value?, ServiceError> {
        let address = WebAddress(host: "hacker-news.firebaseio.com", path: "/v0/item/\(id).json")
        var endpoint = Endpoint(address, lifetime: nil, json: HackerNewsItem?.self) { $0.flatMap(read) }
        endpoint.request.timeout = Self.itemTimeout
        return client.answers(to: endpoint, from: profile, freshness: .latest).map(\.value)
    }

    private static func slice(_ ranking: [Int], page: Int) -> ArraySlice<Int> {
        ranking.dropFirst((page - 1) * pageSize).prefix(pageSize)
    }
}

extension HackerNews.List {
    fileprivate var stem: String { self == .jobs ? "job" : rawValue }
}
