import Feeds

/// A photo as Unsplash describes it.
struct UnsplashPhoto: Decodable {
    struct Sizes: Decodable {
        let regular: WebAddress
        @Lenient var small: WebAddress?
        @Lenient var full: WebAddress?
    }

    struct Links: Decodable {
        private enum CodingKeys: String, CodingKey {
            case html
            case downloadLocation = "download_location"
        }

        @Lenient var html: WebAddress?
        @Lenient var downloadLocation: WebAddress?
    }

    struct User: Decodable {
        @Lenient var name: String?
        @Lenient var username: String?
        @Lenient var links: Links?

        var page: WebAddress? {
            links?.html ?? username.flatMap { WebAddress("https://unsplash.com/@" + $0.percentEncoded()) }
        }
    }

    private enum CodingKeys: String, CodingKey {
        case id, urls, width, height, description, links, user
        case altDescription = "alt_description"
    }

    let id: String
    let urls: Sizes
    @Lenient var width: Int?
    @Lenient var height: Int?
    @Lenient var description: String?
    @Lenient var altDescription: String?
    @Lenient var links: Links?
    @Lenient var user: User?

    var photo: Photo {
        // The photographer's own description is as often an advertisement as a title.
        let title = altDescription?.plainLine ?? description?.plainLine ?? "Untitled"
        let page = links?.html ?? WebAddress(host: "unsplash.com", path: "/photos/\(id)")
        return Photo(
            provider: .unsplash, reference: id, title: title.asPhotoTitle,
            photographer: user?.name?.plainLine ?? user?.username?.plainLine,
            photographerPage: user?.page?.referred, width: width, height: height, link: page.referred,
            thumbnail: urls.small ?? urls.regular, picture: urls.regular, file: urls.full ?? urls.regular,
            useReport: links?.downloadLocation)
    }
}

extension Rows<UnsplashPhoto> {
    var photos: [Photo] { all.map(\.photo).distinct(by: \.id) }
}

extension WebAddress {
    /// Unsplash asks that links back to it say where they come from.
    fileprivate var referred: WebAddress {
        adding(query: ["utm_source": "newsreel", "utm_medium": "referral"])
    }
}
