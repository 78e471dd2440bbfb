import Feeds

/// A file's page on Wikimedia Commons.
struct CommonsFile: Decodable {
    struct Information: Decodable {
        let url: WebAddress
        @Lenient var thumburl: WebAddress?
        @Lenient var descriptionurl: WebAddress?
        @Lenient var width: Int?
        @Lenient var height: Int?
        @Lenient var extmetadata: [String: Fact]?

        /// A piece of metadata as plain text. Commons gives the values in HTML.
        subscript(name: String) -> String? {
            extmetadata?[name]?.value?.strippingHTML.nonEmpty
        }
    }

    struct Fact: Decodable {
        @Lenient var value: String?
    }

    let pageid: Int
    /// The page's title, such as `File:Harbour at dusk.jpg`.
    let title: String
    /// The file's rank in the search.
    @Lenient var index: Int?
    @Lenient var imageinfo: [Information]?

    var photo: Photo? {
        guard let file = imageinfo?.first else { return nil }
        let picture = file.thumburl ?? file.url
        return Photo(
            provider: .commons, reference: String(pageid), title: name ?? "Untitled", photographer: file["Artist"],
            licence: file["LicenseShortName"], width: file.width, height: file.height, link: file.descriptionurl,
            thumbnail: picture, picture: picture, file: file.url)
    }

    private var name: String? {
        let parts = (title.cut(at: ":").after ?? title).pieces(between: ".")
        return parts.prefix(max(1, parts.count - 1)).joined(separator: ".").plainLine
    }
}
