/// Where an article's body came from, which tells whether more of it can be expected on its page.
package enum BodySource: String, Hashable, Sendable, Codable {
    /// A feed's description of an item, which may be all of it or only a blurb.
    case summary
    /// What a feed gave as the item itself, or for a post with no title.
    case content
    /// A video's description, which is all the text that it has.
    case video
    case page
}
