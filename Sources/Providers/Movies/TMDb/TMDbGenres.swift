/// TMDb's numbers for genres. They are fixed, so knowing them saves a request before the first row.
enum TMDbGenres {
    private static let shared: [Int: String] = [
        16: "Animation", 18: "Drama", 35: "Comedy", 37: "Western", 80: "Crime", 99: "Documentary", 9648: "Mystery",
        10751: "Family",
    ]
    private static let ofMovies: [Int: String] = [
        12: "Adventure", 14: "Fantasy", 27: "Horror", 28: "Action", 36: "History", 53: "Thriller",
        878: "Science Fiction", 10402: "Music", 10749: "Romance", 10752: "War", 10770: "TV Movie",
    ]
    private static let ofSeries: [Int: String] = [
        10759: "Action & Adventure", 10762: "Kids", 10763: "News", 10764: "Reality", 10765: "Sci-Fi & Fantasy",
        10766: "Soap", 10767: "Talk", 10768: "War & Politics",
    ]

    static func name(of number: Int) -> String? { shared[number] ?? ofMovies[number] ?? ofSeries[number] }

    static func number(of genre: Genre, for kind: Movie.Kind) -> Int? {
        [shared, kind == .movie ? ofMovies : ofSeries].joined().first { Genre.named($0.value).contains(genre) }?.key
    }
}
