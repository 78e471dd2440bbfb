import Feeds

extension Movie {
    /// Whether the identifier is IMDb's, such as `tt0111161`. Cinemeta uses those, and TMDb has numbers of its own.
    var hasIMDbID: Bool {
        let digits = id.utf8.dropFirst(2)
        return id.hasPrefix("tt") && !digits.isEmpty && digits.allSatisfy(\.isDigit)
    }
}

extension MovieDetails {
    /// These details under the identifier that was asked about, so that a watchlist still knows the movie.
    func identified(as asked: Movie) -> MovieDetails {
        var details = self
        details.movie.id = asked.id
        return details
    }
}
