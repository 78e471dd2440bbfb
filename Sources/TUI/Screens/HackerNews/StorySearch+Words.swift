import Feeds
import Providers
import Search
import ViewModels

extension StorySearch {
    func orderWords(inSaved: Bool) -> String {
        if order == .date { return "newest first" }
        if inSaved { return "last saved first" }
        return words.isEmpty ? "most points first" : "by relevance"
    }

    /// The time that is searched, as in "past week" or "since 2026-12-01, before 2 days ago".
    var timeWords: String {
        if before == nil, let period = since.flatMap(SearchPeriod.init) { return "past \(period.rawValue)" }
        let limits = [Field.since, .before].compactMap { field in
            value(of: field).map { "\(field.rawValue) \(Self.moment($0))" }
        }
        return limits.isEmpty ? "any time" : limits.joined(separator: ", ")
    }

    private static func moment(_ value: String) -> String {
        let units: [Character: String] = ["h": "hour", "d": "day", "w": "week"]
        guard let unit = value.last.flatMap({ units[$0] }), let count = Int(value.dropLast()) else { return value }
        return "\(count.counting(unit)) ago"
    }
}
