/// One of the feeds that a page or a site has.
package struct FeedChoice: Hashable, Sendable {
    package let address: WebAddress
    /// What the page calls it, as plain text on one line.
    package var title: String?
    var reach: Reach = .anywhere
}
