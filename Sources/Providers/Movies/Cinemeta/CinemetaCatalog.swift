import Feeds

/// A page of one of Cinemeta's lists, or the results of a search.
struct CinemetaCatalog: Sendable {
    private(set) var movies: [Movie] = []
    /// The number of rows, including the unusable ones, since Cinemeta counts them when it skips.
    private(set) var rowCount: Int = 0
}

extension CinemetaCatalog: Decodable {
    private enum CodingKeys: String, CodingKey {
        case metas
    }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        let rows = try container.decode(Rows<CinemetaMovie>.self, forKey: .metas)
        movies = rows.all.map(\.movie).filter { $0.imdbID != nil && !$0.title.isEmpty }.distinct(by: \.id)
        rowCount = try container.nestedUnkeyedContainer(forKey: .metas).count ?? rows.all.count
    }
}
