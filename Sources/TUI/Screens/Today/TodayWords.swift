import Feeds
import FoundationEssentials
import Library
import Providers
import ViewModels

// The tab and the command say the same things.

extension Briefing {
    /// The day, as in "Friday 25 December".
    package static func title(at now: Date) -> String {
        LocalTime(now).longDate
    }

    /// How far back it reaches, as in "since 07:40 yesterday".
    package func reach(at now: Date) -> String {
        "since \(LocalTime(since).moment(seenFrom: LocalTime(now)))"
    }

    /// Its last line.
    package func ending(at now: Date) -> String {
        if isEmpty { return "Nothing is new \(reach(at: now))." }
        return LocalTime(now).dayNumber - LocalTime(since).dayNumber == 1
            ? "That is everything since yesterday." : "That is everything \(reach(at: now))."
    }
}

extension TodayRow.Part {
    package var title: String {
        switch self {
        case .stories: "Top stories"
        case .rarities: "From your feeds"
        case .watches: "Watches"
        case .hackerNews: "Hacker News"
        case .movies: "On your watchlist"
        }
    }
}

extension ArticleRow {
    /// The lead's summary or else another member's, unless it only repeats its headline.
    package var gist: String? {
        withOthers.map(\.article).first { $0.summary?.nonEmpty != nil && $0.summary != $0.title }?.summary
    }

    /// The first few outlets, and words for the rest, as in " and 6 more".
    package func outlets(naming count: Int) -> (names: [String], rest: String) {
        let all = group?.outlets ?? [article.source]
        return (Array(all.prefix(count)), all.count > count ? " and \(all.count - count) more" : "")
    }
}

extension Forecast {
    /// The day in a line, as in "Leeds 7° rain until 14:00 · 3° to 9°".
    package func outlook(for place: Place, units: Units, now: Date) -> String {
        let summary = summary(for: place, units: units, now: now)
        guard let day = days.first(where: { ($0.start..<$0.start + Self.day).contains(now) }) else { return summary }
        let range = day.low.flatMap { low in day.high.map { "\(units.degrees(low)) to \(units.degrees($0))" } }
        return [summary + change(after: now, until: day.start + Self.day), range].dotted
    }

    /// When rain or snow next starts or stops, in words that go on from the present sky.
    private func change(after now: Date, until end: Date) -> String {
        let coming = steps.filter { $0.date > now && $0.date - stepLength < end }
        let isWet = { (step: Step) in step.precipitation ?? 0 > 0 }
        guard let present = coming.first, let turn = coming.first(where: { isWet($0) != isWet(present) }) else {
            return ""
        }
        let wet = isWet(present) ? present : turn
        let fall = wet.sky?.isSnow == true ? "snow" : "rain"
        let isNamed = isWet(present) && current.sky == present.sky && !isStale(at: now)
        return "\(isNamed ? "" : ", \(fall)") \(isWet(present) ? "until" : "from") \(clock(turn.date - stepLength))"
    }
}
