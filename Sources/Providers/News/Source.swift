import Feeds

/// A publisher of news.
package struct Source: Identifiable, Hashable, Sendable {
    package var id: String
    package var name: String
    package var summary: String?
    package var link: WebAddress?
    package var category: NewsCategory?
    /// An ISO 3166 code in lower case.
    package var country: String?
    /// An ISO 639 code in lower case.
    package var language: String?
    /// The feed, where the source's articles can be had with no API key.
    package var feed: WebAddress?

    package init(
        id: String, name: String, summary: String? = nil, link: WebAddress? = nil, category: NewsCategory? = nil,
        country: String? = nil, language: String? = nil, feed: WebAddress? = nil
    ) {
        self.id = id
        self.name = name
        self.summary = summary
        self.link = link
        self.category = category
        self.country = country
        self.language = language
        self.feed = feed
    }
}
