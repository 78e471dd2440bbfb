extension SampleMovie {
    static let all: [SampleMovie] = inCinemas + backCatalogue + comingSoon

    static let nowPlaying: [SampleMovie] = inCinemas.sorted { $0.daysSinceRelease < $1.daysSinceRelease }
    static let upcoming: [SampleMovie] = comingSoon.sorted { $0.daysSinceRelease > $1.daysSinceRelease }
    static let popular: [SampleMovie] = released.sorted { $0.popularity > $1.popularity }
    static let topRated: [SampleMovie] = released.sorted { $0.rating ?? 0 > $1.rating ?? 0 }

    private static let released: [SampleMovie] = all.filter(\.isReleased)

    /// The five movies that have most in common with this one.
    var similar: [SampleMovie] {
        let others = SampleMovie.all.filter { $0.id != id && likeness(to: $0) > 0 }
        return Array(others.sorted { likeness(to: $0) > likeness(to: $1) }.prefix(5))
    }

    private func likeness(to other: SampleMovie) -> Int {
        genres.count(where: other.genres.contains) + (director == other.director ? 1 : 0)
    }
}
