import Feeds
import FoundationEssentials
import Providers
import ViewModels

extension Movie {
    static let posterAspect: Double = 2 / 3

    var score: String? { roundedRating?.description }

    /// A good rating is green, a fair one yellow and a poor one orange.
    var scoreStyle: Style {
        switch rating ?? 0 {
        case 7.45...: Style(foreground: .green)
        case 5.95...: Style(foreground: .yellow)
        default: Style(foreground: .orange)
        }
    }

    var shortFacts: Line {
        let rest: [String?] = [
            kind == .series ? "series" : runtimeMinutes.map { "\($0) min" }, genres.prefix(2).joined(separator: ", "),
        ]
        return [
            Line(year.map(String.init) ?? "", style: .dim), Line(score.map { "\($0)/10" } ?? "", style: scoreStyle),
            Line(rest.dotted, style: .dim),
        ].dotted
    }
}

extension MovieMarks {
    /// A star for the watchlist, and a tick for what has been seen. The user's rating follows where there is room.
    func badges(of movie: Movie, isBrief: Bool = false) -> Line {
        let viewing = viewing(of: movie)
        let badges = [
            isOnWatchlist(movie) ? "★" : nil, viewing.map { _ in "✓" }, isBrief ? nil : viewing?.rating?.description,
        ]
        return Line(badges.compactMap(\.self).map { " " + $0 }.joined(), style: .accent)
    }
}

extension MovieEntry {
    /// What is doubtful about its match, in a few words.
    package var doubt: String? {
        guess.map { $0 == movie.fullTitle ? "doubtful: several have this title and year" : "doubtful: \($0)" }
    }
}

extension Episode {
    /// Its place and its title, as in "S2 E5 The Ferry".
    var fullTitle: String { [code, title].compactMap(\.self).joined(separator: " ") }
}

extension Release {
    /// The news, as in "opens today" or "S2 E5 aired on Tuesday".
    package func news(at now: Date) -> String {
        let days = day.days(from: now)
        guard let episode else { return "\(days < 0 ? "opened" : "opens") \(day.nearDay(at: now))" }
        return "\(episode.code) \(days < 0 ? "aired" : "airs") \(day.nearDay(at: now))"
    }
}

extension Date {
    /// A day that is kept as midnight in UTC, as in "today", "on Tuesday" or "on 25 Dec 2026".
    func nearDay(at now: Date) -> String {
        let days = days(from: now)
        return switch days {
        case -1: "yesterday"
        case 0: "today"
        case 1: "tomorrow"
        case 7: "next \(LocalTime(now).weekdayName(after: days))"
        case -6...6: "on \(LocalTime(now).weekdayName(after: days))"
        default: "on \(writtenDay)"
        }
    }
}
