/// The catalogue that comes nearest to a filter. Cinemeta can be asked for one year or for one genre.
struct CinemetaSelection {
    private(set) var path: CinemetaPath
    private(set) var remainder: MovieFilter

    init(_ filter: MovieFilter) {
        let kind = filter.kind ?? .movie
        path = CinemetaPath(catalog: "top", of: kind)
        remainder = filter
        if filter.sort == .popularity { remainder.sort = nil }

        let names = filter.genres.map { $0.count == 1 ? Self.name(of: $0[0], for: kind) : nil }
        if let year = filter.years?.lowerBound, filter.years?.count == 1, year >= (kind == .movie ? 1920 : 1960) {
            path = CinemetaPath(year: year, of: kind)
            remainder.years = nil
        } else if let index = names.firstIndex(where: { $0 != nil }), let name = names[index] {
            path = path.adding("genre", name)
            remainder.genres.remove(at: index)
        }
    }

    private static func name(of genre: Genre, for kind: Movie.Kind) -> String? {
        switch genre {
        case .kids, .music, .news, .soap, .tvMovie: nil
        case .reality: kind == .series ? "Reality-TV" : nil
        case .talk: kind == .series ? "Talk-Show" : nil
        case .gameShow: kind == .series ? genre.title : nil
        default: genre.title
        }
    }
}
