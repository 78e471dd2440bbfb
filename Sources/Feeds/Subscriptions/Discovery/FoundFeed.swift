/// A feed that was fetched and parsed, with the answer that held it.
package struct FoundFeed: Sendable {
    package let feed: ListedFeed
    package let answer: HTTPResponse
    /// This feed and then the others that may have been meant, if there are any. Those have not been fetched.
    package var choices: [FeedChoice] = []

    /// The feed as the first of some choices.
    func offering(_ choices: [FeedChoice]) -> FoundFeed {
        var found = self
        found.choices = choices.count > 1 ? choices : []
        return found
    }
}
