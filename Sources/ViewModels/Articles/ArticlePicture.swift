import Feeds

/// One of an article's pictures, with what is said about it.
package struct ArticlePicture: Equatable, Sendable {
    /// A picture that its page says is narrower than this, in pixels, is an icon or an emoji.
    private static let narrowest: Int = 48

    package let address: WebAddress
    package let reach: Reach
    /// The caption, or else the alternative text.
    package let caption: String?
    /// What a browser shows when the pointer rests on the picture, which can be half of a comic's joke.
    package let hoverText: String?

    /// The pictures in the order in which the reader shows them, each once.
    static func all(in text: ArticleText) -> [ArticlePicture] {
        let lead = text.leadPicture.map { Document.Picture(address: $0, alternativeText: nil) }
        return ([lead].compactMap(\.self) + text.document.pictures)
            .filter { $0.width ?? narrowest >= narrowest }
            .distinct(by: \.address)
            .map { ArticlePicture($0, feedHost: text.article.feedHost) }
    }

    private init(_ picture: Document.Picture, feedHost: String?) {
        address = picture.address
        reach = Reach(of: picture.address, namedByFeedOn: feedHost)
        caption = picture.caption.text.plainLine ?? picture.alternativeText
        hoverText = picture.hoverText == caption ? nil : picture.hoverText
    }
}
