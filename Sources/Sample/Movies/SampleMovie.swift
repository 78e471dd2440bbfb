import FoundationEssentials

/// An invented movie.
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

    var isReleased: Bool { daysSinceRelease >= 0 }
    var link: String { "https://films.example/\(id)" }

    func releaseDate(now: Date) -> Date {
        now - TimeInterval(daysSinceRelease * 86_400)
    }
}
