import Search

/// The times that a key steps a search through, each of which reaches back from now.
package enum SearchPeriod: String, CaseIterable {
    case day, week, month, year

    /// The period's value for `since:`.
    var age: String {
        switch self {
        case .day: "1d"
        case .week: "1w"
        case .month: "30d"
        case .year: "365d"
        }
    }

    package init?(_ since: QueryDate) {
        guard let period = Self.allCases.first(where: { QueryDate($0.age) == since }) else { return nil }
        self = period
    }

    /// The first period that is longer than an age. After the longest comes nil, for any time.
    static func following(_ since: QueryDate?) -> SearchPeriod? {
        guard case .ago(let seconds) = since else { return .day }
        return allCases.first { period in
            if case .ago(let length) = QueryDate(period.age) { length > seconds } else { false }
        }
    }
}
