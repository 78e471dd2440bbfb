/// A file that comes with an article, such as a podcast's episode or a post's picture.
package struct Enclosure: Hashable, Sendable, Codable {
    /// Where the file is. It is text, because a torrent's `magnet:` link is not on the web.
    package var link: String
    /// The media type, or just its first half.
    package var type: String?
    package var byteCount: Int?
    /// How long it plays.
    package var seconds: Int?
    /// What the publisher says that it shows or holds, as plain text.
    package var caption: String?

    package var address: WebAddress? {
        WebAddress(link)
    }

    package init(link: String, type: String? = nil, byteCount: Int? = nil, seconds: Int? = nil, caption: String? = nil)
    {
        self.link = link
        self.type = type
        self.byteCount = byteCount
        self.seconds = seconds
        self.caption = caption
    }
}
