import Feeds

/// The header of a CSV file of movies. Columns are found by name, because IMDb has moved them.
struct MovieColumns {
    enum Column: CaseIterable {
        case title, originalTitle, year, imdbID, tmdbID, link, type, position, birthDate
        case stars, ownRating, watchedDate, ratedDate, date
        case rating, votes, runtime, genres

        /// What Letterboxd and IMDb have called it, without case, spaces or punctuation.
        fileprivate var names: [String] {
            switch self {
            case .title: ["title", "name"]
            case .originalTitle: ["originaltitle"]
            case .year: ["year"]
            case .imdbID: ["const", "imdbid"]
            case .tmdbID: ["tmdbid"]
            case .link: ["letterboxduri", "url"]
            case .type: ["titletype"]
            case .position: ["position"]
            case .birthDate: ["birthdate"]
            case .stars: ["rating"]
            case .ownRating: ["yourrating", "yourated", "rating10"]
            case .watchedDate: ["watcheddate"]
            case .ratedDate: ["daterated"]
            case .date: ["date", "created"]
            case .rating: ["imdbrating"]
            case .votes: ["numvotes"]
            case .runtime: ["runtimemins"]
            case .genres: ["genres"]
            }
        }
    }

    /// The most rows that may stand above the header.
    private static let longestHeading: Int = 50

    let header: CSV.Row
    let separator: UInt8
    private var places: [Column: Int] = [:]

    /// Fails if no row near the top is such a header.
    init?(in text: String) {
        let found = CSV.separators.lazy.flatMap { separator in
            CSV.rows(in: text, separator: separator).prefix(Self.longestHeading + 1)
                .compactMap { MovieColumns(header: $0, separator: separator) }
        }
        guard let first = found.first else { return nil }
        self = first
    }

    /// A list from Letterboxd has another table above its movies, which has a name but no year.
    private init?(header: CSV.Row, separator: UInt8) {
        self.header = header
        self.separator = separator
        let names = header.cells.prefix(200).map { $0.prefix(50).lowercased().filter { $0.isLetter || $0.isNumber } }
        for column in Column.allCases {
            places[column] = column.names.lazy.compactMap(names.firstIndex).first
        }
        let isExport = has(.imdbID) || names.contains("letterboxduri")
        guard has(.title) && has(.year) || isExport && names.count > 1 else { return nil }
    }

    func has(_ column: Column) -> Bool { places[column] != nil }

    /// The cell on one line, or nil if it is blank.
    func cell(_ column: Column, of row: CSV.Row) -> String? {
        places[column].flatMap { row.cells.indices.contains($0) ? row.cells[$0].plainLine : nil }
    }

    /// Ratings and diaries are of what has been seen. Otherwise only the file's name can say, but for IMDb's lists,
    /// whose names are random and of which the watchlist is the one that everybody has.
    func list(ofFileNamed name: String) -> OwnList? {
        let words = name.lowercased().split { !$0.isLetter }
        let isWatchlist = words.contains("watchlist")
        let hasViewings = !has(.position) && [.stars, .ownRating, .watchedDate].contains(where: has)
        let isSeen = hasViewings || words.contains("watched") || words.contains("seen")
        if isWatchlist != isSeen { return isSeen ? .seen : .watchlist }
        if isSeen { return nil }
        return has(.position) && has(.imdbID) ? .watchlist : nil
    }
}
