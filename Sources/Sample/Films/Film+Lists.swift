extension Film {
    static let all: [Film] = inCinemas + backCatalogue + comingSoon

    static let nowPlaying: [Film] = inCinemas.sorted { $0.daysSinceRelease < $1.daysSinceRelease }
    static let upcoming: [Film] = comingSoon.sorted { $0.daysSinceRelease > $1.daysSinceRelease }
    static let popular: [Film] = released.sorted { $0.popularity > $1.popularity }
    static let topRated: [Film] = released.sorted { $0.rating ?? 0 > $1.rating ?? 0 }

    private static let released: [Film] = all.filter(\.isReleased)

    /// The five films that have most in common with this one.
    var similar: [Film] {
        let others = Film.all.filter { $0.id != id && likeness(to: $0) > 0 }
        return Array(others.sorted { likeness(to: $0) > likeness(to: $1) }.prefix(5))
    }

    private func likeness(to other: Film) -> Int {
        genres.count(where: other.genres.contains) + (director == other.director ? 1 : 0)
    }
}
