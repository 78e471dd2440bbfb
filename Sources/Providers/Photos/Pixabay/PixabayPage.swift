import Feeds

/// One page of Pixabay's photos.
struct PixabayPage: Decodable {
    struct Hit: Decodable {
        let id: Int
        let webformatURL: WebAddress
        @Lenient var largeImageURL: WebAddress?
        @Lenient var pageURL: WebAddress?
        @Lenient var tags: String?
        @Lenient var user: String?
        @Lenient var imageWidth: Int?
        @Lenient var imageHeight: Int?

        var photo: Photo {
            // There is no title, and a tag is often repeated.
            let words = (tags ?? "").pieces(between: ",").compactMap(\.plainLine).distinct(by: \.self).prefix(5)
            let large = largeImageURL ?? webformatURL
            return Photo(
                provider: .pixabay, reference: String(id),
                title: words.joined(separator: ", ").nonEmpty?.asPhotoTitle ?? "Untitled",
                photographer: user?.plainLine, width: imageWidth, height: imageHeight, link: pageURL,
                thumbnail: webformatURL, picture: large, file: large)
        }
    }

    static let size: Int = 50
    /// The page numbers that can be asked for. No query gets more than 500 rows, and a page past the end is an error.
    static let numbers: ClosedRange<Int> = 1...(500 / size)

    let hits: Rows<Hit>
    @Lenient var totalHits: Int?

    func page(number: Int) -> Page<Photo> {
        let hasMore = number < Self.numbers.upperBound && number * Self.size < totalHits ?? 0
        return Page(rows: hits.all.map(\.photo).distinct(by: \.id), hasMore: hasMore)
    }
}
