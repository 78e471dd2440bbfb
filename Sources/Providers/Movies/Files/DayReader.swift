import Feeds
import FoundationEssentials

/// Reads the days in a column, which a spreadsheet may have rewritten in its own order.
struct DayReader {
    /// Whether `01/02/2024` has its day first, or nil if nothing in the column shows which.
    private let isDayFirst: Bool?

    init(column: [String]) {
        let dates = column.map(Self.numbers).filter { $0.count == 3 && $0[0] <= 31 }
        let (hasLargeFirst, hasLargeSecond) = (dates.contains { $0[0] > 12 }, dates.contains { $0[1] > 12 })
        isDayFirst = hasLargeFirst == hasLargeSecond ? nil : hasLargeFirst
    }

    /// The day as midnight in UTC, or nil if it cannot be read or could be either of two.
    func day(_ text: String) -> Date? {
        let numbers = Self.numbers(in: text)
        guard numbers.count == 3 else { return text.contains(where: \.isLetter) ? Self.day(inWords: text) : nil }
        if numbers[0] > 31 { return Date(year: numbers[0], month: numbers[1], day: numbers[2]) }
        // Wherever dots part a date, the day comes first.
        let isPlain = text.contains(".") || numbers[0] == numbers[1]
        guard isPlain || isDayFirst != nil else { return nil }
        let isDayFirst = isPlain || isDayFirst == true
        let year = numbers[2] < 100 ? 2000 + numbers[2] : numbers[2]
        return Date(year: year, month: numbers[isDayFirst ? 1 : 0], day: numbers[isDayFirst ? 0 : 1])
    }

    private static func day(inWords text: String) -> Date? {
        Date(feedDate: text).flatMap { Date(isoDay: $0.isoDay) }
    }

    /// The numbers before any time of day.
    private static func numbers(in text: String) -> [Int] {
        text.prefix { !$0.isWhitespace && !$0.isLetter }.split { !$0.isNumber }.compactMap { UInt16($0).map(Int.init) }
    }
}
