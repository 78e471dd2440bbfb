import Library
import Search

/// A search that the user keeps. It lists what the web has given for it, and any stored article that matches.
package struct Watch: Identifiable, Hashable, Codable, Sendable {
    package var text: String

    package var id: String { text.lowercased() }

    var feedID: FeedID { FeedID(named: "watch:\(id)") }
    var scope: ArticleFilter.Scope { .watch(feedID, SearchText(text)) }
}
