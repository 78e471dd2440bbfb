import FoundationEssentials

/// An article's position is its date, counted finely enough for the articles of one second to have one each.
package enum ArticlePosition {
    package static let perSecond: Int64 = 1_024

    package static func first(at date: Date) -> Int64 {
        let second = Int64(exactly: max(0, min(date, .distantFuture).timeIntervalSince1970).rounded(.down)) ?? 0
        return second * perSecond
    }

    package static func date(of position: Int64) -> Date {
        Date(timeIntervalSince1970: TimeInterval(position / perSecond))
    }
}
