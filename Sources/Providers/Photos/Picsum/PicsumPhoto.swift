import Feeds

/// A row of Picsum's list.
struct PicsumPhoto: Decodable {
    /// Picsum refuses a longer side, even where the original has one.
    private static let longestSide: Int = 5_000

    let id: String
    let width: Int
    let height: Int
    @Lenient var author: String?
    /// The photo's page on Unsplash.
    @Lenient var url: WebAddress?

    var photo: Photo? {
        guard width > 0, height > 0, let id = id.plainLine else { return nil }
        return Photo(
            provider: .picsum, reference: id, title: "Picsum \(id)", photographer: author?.plainLine, width: width,
            height: height, link: url, thumbnail: address(within: 480), picture: address(within: 1_280),
            file: address(within: Self.longestSide))
    }

    /// The picture in its own shape, with no side over `limit`.
    private func address(within limit: Int) -> WebAddress {
        let scale = min(1, Double(limit) / Double(max(width, height)))
        let sides = [width, height].map { max(1, Int((Double($0) * scale).rounded())) }
        return WebAddress(host: "picsum.photos", path: "/id/\(id)/\(sides[0])/\(sides[1]).jpg")
    }
}
