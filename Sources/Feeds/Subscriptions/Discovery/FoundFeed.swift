/// A feed that was fetched and parsed, with the answer that held it.
package struct FoundFeed: Sendable {
    package let feed: ListedFeed
    package let answer: HTTPResponse
}
