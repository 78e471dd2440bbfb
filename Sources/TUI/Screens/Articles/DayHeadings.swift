import Feeds
import FoundationEssentials
import Library

/// The headings under which a list's articles stand, and what each row then has to say of its date.
struct DayHeadings {
    /// How many of the latest days have a heading of their own. The rest share "Earlier".
    private var namedDays: Int = .max
    private let today: LocalTime
    private let days: [LocalTime?]

    /// A feed that posts seldom would have a heading for every row, so its older days are put together. Headings never
    /// take more than an eighth of a screenful.
    init(rows: [ArticleRow], height: Int, now: Date) {
        today = LocalTime(now)
        days = rows.map { $0.listedDate.map(LocalTime.init) }
        let limit = max(2, height / 8)
        for candidate in [Int.max, 2, 1] {
            namedDays = candidate
            let groups = days.map(group)
            let starts = groups.indices.filter { $0 == 0 || groups[$0] != groups[$0 - 1] }
            // A screenful begins under the heading that comes before the first of these.
            let isCrowded = zip(starts.dropFirst(), starts.dropFirst(limit)).contains { $1 - $0 < height - limit }
            if !isCrowded { break }
        }
    }

    var headings: [String?] {
        days.map { day in day.map { group(of: $0) == .max ? "Earlier" : $0.dayHeading(seenFrom: today) } }
    }

    /// An age for today, the time for a day that has a heading, and else the date.
    func time(of row: ArticleRow, now: Date) -> String {
        // A member stands under its group's day, which may not be its own.
        if row.isMember, let date = row.article.date { return Age(of: date, at: now).short }
        guard let date = row.listedDate ?? row.article.date else { return "" }
        let time = LocalTime(date)
        if time.dayNumber == today.dayNumber { return Age(of: date, at: now).short }
        return row.position != nil && group(of: time) != .max ? time.clock : time.shortDate(seenFrom: today)
    }

    private func group(of day: LocalTime?) -> Int? {
        day.map { today.dayNumber - $0.dayNumber }.map { $0 < namedDays ? $0 : .max }
    }
}

extension ArticleRow {
    /// The date by which the row is ordered, which is when it arrived if it states none or one to come.
    fileprivate var listedDate: Date? { position.map(ArticlePosition.date) }
}
