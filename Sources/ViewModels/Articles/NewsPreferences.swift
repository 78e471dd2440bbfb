import Providers

/// What the settings say about the lists of articles.
package struct NewsPreferences: Sendable {
    /// A section that the News picker can show.
    package enum Section: Hashable, Sendable {
        case following
        case category(NewsCategory)
        case saved
    }

    /// The style of a list for which the user has chosen none. With nil, it is compact for what they follow.
    package var rows: RowStyle?
    /// The picker's sections in their order, or nil for the usual ones.
    package var sections: [Section]?
    /// Whether the lists of Following show each group as one row.
    package var groupsFollowing: Bool = false

    package init(rows: RowStyle? = nil, sections: [Section]? = nil) {
        self.rows = rows
        self.sections = sections
    }
}

/// Whether a row takes one line or several.
package enum RowStyle: String, Codable, Sendable {
    case compact, roomy
}
