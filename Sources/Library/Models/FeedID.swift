import Feeds

/// Names the stored rows of one feed, or of one of a service's lists.
package struct FeedID: Hashable, Sendable {
    let text: String

    package init(_ address: WebAddress) {
        text = address.text
    }

    package init(named name: String) {
        text = name
    }
}
