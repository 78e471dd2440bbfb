import Search

/// A mark to put on any number of stored articles, or to take off them. It cannot be undone.
package enum BulkMark: Sendable {
    case read(Bool)
    case saved(Bool)
    case tagged(Bool, TagName)

    /// The articles that it is for.
    package enum Selection: Sendable {
        /// Short ids and links.
        case named([String])
        /// Whatever a query finds that is not muted.
        case matching(Query)
    }

    package enum Outcome: Equatable, Sendable {
        /// So many articles are now as the mark asks, including those that were already.
        case marked(Int)
        /// These name no stored article, so nothing was changed.
        case unknown([String])
    }
}
