import Foundation

extension Date {
    /// In UTC and whole seconds, as in `2026-01-31T08:00:00Z`.
    package var iso8601: String {
        let time = CivilTime(self)
        let day = [Self.padded(time.year, to: 4), Self.padded(time.month), Self.padded(time.day)]
        let clock = [time.hour, time.minute, time.second].map { Self.padded($0) }
        return day.joined(separator: "-") + "T" + clock.joined(separator: ":") + "Z"
    }

    /// Reads a day, with or without a time. A fraction of a second is dropped, and no zone means UTC.
    package init?(iso8601 text: String) {
        var reader = DateReader(text.trimmed)
        guard let midnight = reader.day() else { return nil }
        guard reader.skip(anyOf: "Tt ") else {
            guard reader.isAtEnd else { return nil }
            self = midnight
            return
        }
        guard let seconds = reader.timeOfDay(), let offset = reader.utcOffset(), reader.isAtEnd else { return nil }
        self = midnight + TimeInterval(seconds - offset)
    }

    private static func padded(_ number: Int, to width: Int = 2) -> String {
        let digits = String(number)
        return String(repeating: "0", count: max(0, width - digits.count)) + digits
    }
}

private struct DateReader {
    private var rest: ArraySlice<UInt8>

    var isAtEnd: Bool { rest.isEmpty }

    init(_ text: String) {
        rest = Array(text.utf8)[...]
    }

    mutating func day() -> Date? {
        guard let year = number(digits: 4), skip(anyOf: "-"), let month = number(), skip(anyOf: "-"), let day = number()
        else { return nil }
        return CivilTime.midnight(year: year, month: month, day: day)
    }

    /// In seconds since midnight.
    mutating func timeOfDay() -> Int? {
        guard let hour = number(), skip(anyOf: ":"), let minute = number(),
            let second = skip(anyOf: ":") ? number() : 0, hour < 24, minute < 60, second <= 60
        else { return nil }
        if skip(anyOf: ".,") {
            rest = rest.drop(while: \.isDigit)
        }
        return hour * 3600 + minute * 60 + second
    }

    /// In seconds east of UTC.
    mutating func utcOffset() -> Int? {
        if isAtEnd || skip(anyOf: "Zz") { return 0 }
        let sign = rest.first == UInt8(ascii: "-") ? -1 : 1
        guard skip(anyOf: "+-"), let hours = number(), let minutes = skip(anyOf: ":") || !isAtEnd ? number() : 0,
            hours < 24, minutes < 60
        else { return nil }
        return sign * (hours * 3600 + minutes * 60)
    }

    mutating func skip(anyOf characters: String) -> Bool {
        guard let first = rest.first, characters.utf8.contains(first) else { return false }
        rest.removeFirst()
        return true
    }

    private mutating func number(digits count: Int = 2) -> Int? {
        let digits = rest.prefix(count)
        guard digits.count == count, digits.allSatisfy(\.isDigit) else { return nil }
        rest.removeFirst(count)
        return Int(String(decoding: digits, as: UTF8.self))
    }
}
