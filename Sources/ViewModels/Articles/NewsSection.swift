import Feeds
import Providers

/// Which articles a list is of.
package enum NewsSection: Hashable, Sendable {
    case following
    case category(NewsCategory)
    case watch(Watch)
    case saved
    case folder([String])
    /// One publisher, from its feed if it has one, and from NewsAPI if that may know its id.
    case source(Source, isKeyed: Bool)
}
