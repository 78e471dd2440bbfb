import FoundationEssentials

/// An invented movie or series.
struct SampleMovie: Sendable {
    struct Role: Sendable {
        let actor: String
        let character: String
    }

    enum Genre: String, CaseIterable, Sendable {
        case action = "Action"
        case adventure = "Adventure"
        case animation = "Animation"
        case comedy = "Comedy"
        case crime = "Crime"
        case documentary = "Documentary"
        case drama = "Drama"
        case family = "Family"
        case fantasy = "Fantasy"
        case history = "History"
        case horror = "Horror"
        case music = "Music"
        case mystery = "Mystery"
        case romance = "Romance"
        case scienceFiction = "Science Fiction"
        case thriller = "Thriller"
        case western = "Western"
    }

    enum Offer: Sendable {
        case stream, free, rent, buy
    }

    /// An invented place to watch movies.
    enum Shop: String, CaseIterable, Sendable {
        case cornerVideo = "Corner Video"
        case lendingReel = "Lending Reel"
        case mothAndLamp = "Moth & Lamp"
        case setteePlus = "Settee+"
        case tornStub = "Torn Stub"
    }

    /// The id, which is far above any real movie's, so that a link made from it never leads to one.
    let id: Int
    let title: String
    /// The days since the release, which are negative for a movie that is still to come.
    let daysSinceRelease: Int
    let popularity: Int
    /// The rating out of ten, or nil before anyone has seen the movie.
    var rating: Double?
    var votes: Int = 0
    let genres: [Genre]
    let runtimeMinutes: Int
    let director: String
    let tagline: String
    let synopsis: String
    let cast: [Role]
    var offers: [Offer: [Shop]] = [:]
    /// Only a series has one.
    var run: Run?

    var isReleased: Bool { daysSinceRelease >= 0 }
    var link: String { "https://films.example/\(id)" }

    func releaseDate(now: Date) -> Date {
        now - TimeInterval(daysSinceRelease * 86_400)
    }
}

extension SampleMovie {
    static let all: [SampleMovie] = inCinemas + backCatalogue + comingSoon

    static let nowPlaying: [SampleMovie] = inCinemas.sorted { $0.daysSinceRelease < $1.daysSinceRelease }
    static let upcoming: [SampleMovie] = comingSoon.sorted { $0.daysSinceRelease > $1.daysSinceRelease }
    static let popular: [SampleMovie] = released.sorted { $0.popularity > $1.popularity }
    static let topRated: [SampleMovie] = released.sorted { $0.rating ?? 0 > $1.rating ?? 0 }

    private static let released: [SampleMovie] = all.filter(\.isReleased)

    /// The five movies that have most in common with this one.
    var similar: [SampleMovie] {
        let others = (run == nil ? SampleMovie.all : SampleMovie.series).filter { $0.id != id && likeness(to: $0) > 0 }
        return Array(others.sorted { likeness(to: $0) > likeness(to: $1) }.prefix(5))
    }

    private func likeness(to other: SampleMovie) -> Int {
        genres.count(where: other.genres.contains) + (director == other.director ? 1 : 0)
    }
}
