import Feeds

/// A genre that can be asked for. The raw value is how a query spells it.
package enum Genre: String, CaseIterable, Sendable {
    case action, adventure, animation, biography, comedy, crime, documentary, drama, family, fantasy, history
    case horror, kids, music, mystery, news, reality, romance
    case sciFi = "sci-fi"
    case soap, sport, talk, thriller, war, western
    case gameShow = "game-show"
    case tvMovie = "tv-movie"

    /// What TMDb, Cinemeta and IMDb call genres, where that is not the raw value.
    private static let otherNames: [String: [Genre]] = [
        "sciencefiction": [.sciFi], "scififantasy": [.sciFi, .fantasy], "actionadventure": [.action, .adventure],
        "warpolitics": [.war], "musical": [.music], "realitytv": [.reality], "talkshow": [.talk],
    ]
    private static let byName: [String: [Genre]] = allCases.reduce(into: otherNames) { $0[key($1.rawValue)] = [$1] }

    /// The name, as in "Sci-Fi".
    package var title: String {
        guard self != .tvMovie else { return "TV Movie" }
        return rawValue.split(separator: "-").map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined(separator: "-")
    }

    /// The genres that a provider's name stands for. Some of TMDb's for series stand for two.
    package static func named(_ name: String) -> [Genre] { byName[key(name)] ?? [] }

    /// The genre with this name, or else the first whose name begins so.
    init?(typed: String) {
        let typed = Self.key(typed)
        guard !typed.isEmpty, let name = Self.byName.keys.filter({ $0.hasPrefix(typed) }).min(),
            let genre = Self.byName[name]?.first
        else { return nil }
        self = genre
    }

    private static func key(_ name: String) -> String { name.lowercased().filter(\.isLetter) }
}

extension Movie {
    /// Those of its genres that can be asked for.
    package var knownGenres: [Genre] { genres.flatMap(Genre.named).distinct(by: \.self) }
}
