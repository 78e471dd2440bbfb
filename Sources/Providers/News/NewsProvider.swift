import Feeds

/// Which articles to list.
package enum NewsQuery: Hashable, Sendable {
    case headlines(NewsCategory)
    /// The articles of the source with this identifier.
    case source(String)
    case search(String)
}

/// Where articles and their sources come from. Pages count from one.
@MainActor
package protocol NewsProvider {
    var service: Service { get }

    func articles(_ query: NewsQuery, page: Int, freshness: Freshness) -> Answers<Page<Article>>
    func sources(country: String, freshness: Freshness) -> Answers<Page<Source>>
}
