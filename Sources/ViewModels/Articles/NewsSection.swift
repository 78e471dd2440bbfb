import Providers

/// Which articles a list is of.
package enum NewsSection: Hashable, Sendable {
    case following
    /// What is unread of Following.
    case unread
    case folder([String])
    /// A followed feed, and the folder by which the user came to it.
    case feed(key: String, in: [String])
    case watch(Watch)
    case tag(String)
    case saved
    case category(NewsCategory)
    /// One publisher, from its feed if it has one, and from NewsAPI if that may know its id.
    indirect case source(Source, asksNewsAPI: Bool)
    /// A search of everything that is stored, and of the web.
    case web

    /// The sections in the News tab's picker. The watches stand before Saved, or else last.
    static func all(chosen: [NewsPreferences.Section]?, hasSubscriptions: Bool, watches: [Watch]) -> [NewsSection] {
        let usual = [.following] + NewsCategory.allCases.map(NewsPreferences.Section.category) + [.saved]
        var sections: [NewsSection] = (chosen ?? usual).filter { hasSubscriptions || $0 != .following }.map { section in
            switch section {
            case .following: .following
            case .category(let category): .category(category)
            case .saved: .saved
            }
        }
        sections.insert(contentsOf: watches.map(watch), at: sections.firstIndex(of: .saved) ?? sections.endIndex)
        return sections
    }

    /// Whether the list is of the user's own making, and so has a line in the sidebar.
    package var isPersonal: Bool {
        switch self {
        case .following, .unread, .folder, .feed, .watch, .tag, .saved: true
        case .category, .source, .web: false
        }
    }

    /// The picker's choice that the list comes under.
    var heading: NewsSection {
        switch self {
        case .unread, .folder, .feed, .tag, .web: .following
        case .following, .watch, .saved, .category, .source: self
        }
    }
}

/// What a category shows when the catalogue has no feeds for it in the user's country.
package struct Substitution: Equatable {
    package var wanted: NewsCategory
    package var homeCountry: String
    package var shown: NewsCategory
    package var shownCountry: String
}
