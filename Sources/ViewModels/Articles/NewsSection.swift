import Providers

/// Which articles a list is of.
package enum NewsSection: Hashable, Sendable {
    case following
    case category(NewsCategory)
    case watch(Watch)
    case saved
    case folder([String])
    /// One publisher, from its feed if it has one, and from NewsAPI if that may know its id.
    case source(Source, asksNewsAPI: Bool)

    /// The sections in the News tab's picker.
    static func all(hasSubscriptions: Bool, watches: [Watch]) -> [NewsSection] {
        let following: [NewsSection] = hasSubscriptions ? [.following] : []
        return following + NewsCategory.allCases.map(category) + watches.map(watch) + [.saved]
    }
}

/// What a category shows when the catalogue has no feeds for it in the user's country.
package struct Substitution: Equatable {
    package var wanted: NewsCategory
    package var homeCountry: String
    package var shown: NewsCategory
    package var shownCountry: String
}
