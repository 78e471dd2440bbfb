import Feeds
import Library
import Search

/// A search that the reader keeps. It lists what the web has given for it, and any stored story that matches.
package struct Watch: Identifiable, Hashable, Codable, Sendable {
    package var text: String

    package var id: String { text.lowercased() }

    var key: FeedKey { FeedKey(named: "watch:\(id)") }
    var scope: EntryFilter.Scope { .watch(key, SearchText(text)) }
}
