import Library
import Search

/// A query that the user keeps. It lists what the web has given for its plain words, and any stored article that
/// matches.
package struct Watch: Identifiable, Hashable, Codable, Sendable {
    package let text: String
    /// What another reader called it. Any other watch goes by its text.
    package private(set) var name: String?
    /// This is nil in a watch from format 1, which is a plain search: `OR` and `title:` are just words to it.
    private let isQuery: Bool?
    /// This is true in an imported watch, whose words the user never chose to tell the web.
    private var isLocal: Bool?

    /// Case matters only to a query's `OR`.
    package var id: String {
        guard isQuery == true else { return text.lowercased() }
        return text.split(separator: " ").map { $0 == "OR" ? "OR" : $0.lowercased() }.joined(separator: " ")
    }

    package var title: String { name ?? text }

    package var query: Query { isQuery == true ? Query(text) : Query(SearchText(text)) }

    var feedID: FeedID { FeedID(named: "watch:\(id)") }
    var scope: ArticleFilter.Scope { .watch(feedID, query) }

    /// What to search the web for, or nil if the watch fetches nothing.
    var webSearch: String? {
        let words = query.plainWords
        return words.isEmpty || isLocal == true ? nil : words.text
    }

    package init(text: String) {
        self.text = text
        isQuery = true
    }

    init(local text: String, named name: String?) {
        self.init(text: text)
        self.name = name
        isLocal = true
    }
}
