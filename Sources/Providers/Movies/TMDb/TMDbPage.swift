import Feeds

/// One page of TMDb's movies.
struct TMDbPage: Decodable {
    private enum CodingKeys: String, CodingKey {
        case results
        case totalPages = "total_pages"
    }

    /// Later pages are refused, however many the total promises.
    static let pages: ClosedRange<Int> = 1...500

    let results: Rows<TMDbMovie>
    @Lenient var totalPages: Int?

    var movies: [Movie] {
        results.all.map(\.movie).filter { !$0.title.isEmpty }.distinct(by: \.id)
    }

    func page(number: Int) -> Page<Movie> {
        Page(rows: movies, hasMore: number < min(totalPages ?? 0, Self.pages.upperBound))
    }
}
