import FoundationEssentials

extension Date {
    /// Reads a date in any of the ways that publishers write one. No zone means UTC, and no time midnight.
    package init?(feedDate text: String) {
        guard let date = DateParts(text.trimmed)?.date else { return nil }
        self = date
    }
}

/// The pieces of a date, each known by its shape rather than by its place.
private struct DateParts {
    private typealias Number = (value: Int, digits: Int)

    private static let longestText: Int = 128

    private var reader: ByteReader
    private var numbers: [Number] = []
    private var month: Int?
    private var clock: (hour: Int, minute: Int, second: Int)?
    private var isAfternoon: Bool?
    /// The time zone, in minutes east of UTC.
    private var offset: Int?
    private var zone: NamedZone?
    private var isDotted: Bool = false

    var date: Date? {
        if numbers.count == 1, clock == nil, let stamp = numbers.first, stamp.digits == 10 || stamp.digits == 13 {
            return Date(timeIntervalSince1970: TimeInterval(stamp.digits == 10 ? stamp.value : stamp.value / 1000))
        }
        var (hour, minute, second) = clock ?? (0, 0, 0)
        guard hour <= 24, minute < 60, second <= 60, let midnight else { return nil }
        if let isAfternoon, hour <= 12 {
            hour = hour % 12 + (isAfternoon ? 12 : 0)
        }
        minute -= offset ?? 0
        second += hour * 3600 + minute * 60
        let date = midnight + TimeInterval(second)
        return offset == nil ? zone?.date(atWallTime: date) ?? date : date
    }

    private var midnight: Date? {
        guard let first = numbers.first else { return nil }
        if first.digits == 8 {
            return day(first.value % 100, first.value / 100 % 100, (first.value / 10_000, 4))
        }
        guard numbers.count >= 2 else { return nil }
        let second = numbers[1]
        if first.digits == 4, numbers.count >= 3 { return day(numbers[2].value, second.value, first) }
        if let month { return first.digits == 4 ? day(second.value, month, first) : day(first.value, month, second) }
        guard numbers.count >= 3 else { return first.digits == 4 ? day(1, second.value, first) : nil }
        if isDotted || first.value > 12 || first.value == second.value {
            return day(first.value, second.value, numbers[2])
        }
        // 01/02/2024 is January to some and February to others, and no date is better than a wrong one.
        return second.value > 12 ? day(second.value, first.value, numbers[2]) : nil
    }

    /// Whether a dash here parts the numbers of a day that follows its time, and so is no minus sign.
    private var isInDay: Bool {
        month == nil && (1...2).contains(numbers.count) && numbers.first?.digits != 8
    }

    /// A zone comes after the time, or after a day that has none.
    private var mayBeAtZone: Bool {
        clock != nil || midnight != nil
    }

    /// Whether the sign here begins an offset, as in `2026-03-03+01:00`, rather than parting a day from its time.
    private var isAtOffset: Bool {
        guard clock == nil else { return !isInDay }
        let hasWholeDay = numbers.count == (month == nil ? 3 : 2) || numbers.first?.digits == 8
        let digits = String(utf8: reader.bytes.dropFirst(reader.position + 1).filter { $0 != ":" })
        guard hasWholeDay, digits.utf8.count == 4, let number = UInt(digits) else { return false }
        return number <= 1400 && [0, 30, 45].contains(number % 100)
    }

    init?(_ text: String) {
        guard text.utf8.count <= Self.longestText else { return nil }
        // Go ends a time with the reading of another clock, as in "m=+0.01".
        reader = ByteReader(text.cut(at: "=").before)
        while !reader.isAtEnd {
            let byte = reader.peek()
            if byte.isDigit {
                readNumberOrClock()
            } else if byte.isLetter || byte >= 0x80 {
                if !readNamedZone() { readWord() }
            } else if byte == "+" || byte == "-", isAtOffset {
                readOffset()
            } else {
                reader.advance()
            }
        }
    }

    private func day(_ day: Int, _ month: Int, _ year: Number) -> Date? {
        guard year.digits == 2 || year.digits == 4 else { return nil }
        let century = year.digits == 4 ? 0 : year.value < 70 ? 2000 : 1900
        // The year 1 is how some programs say that they have no date.
        guard century + year.value >= 1000 else { return nil }
        return Date(year: century + year.value, month: month, day: day)
    }

    private mutating func readNumber() -> Number {
        let digits = reader.read(while: \.isDigit)
        return (digits.prefix(15).reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }, digits.count)
    }

    private mutating func readNumberOrClock() {
        let number = readNumber()
        if clock == nil, reader.peek() == ":" || reader.peek() == "h", reader.peek(1).isDigit {
            reader.advance()
            clock = (number.value, readNumber().value, reader.skip(":") ? readNumber().value : 0)
            if reader.skip(".") { reader.skip(while: \.isDigit) }
        } else if clock == nil, number.digits == 6, numbers.first?.digits == 8 {
            clock = (number.value / 10_000, number.value / 100 % 100, number.value % 100)
        } else {
            isDotted = isDotted || (numbers.isEmpty && reader.peek() == ".")
            numbers.append(number)
        }
    }

    /// Reads a name such as `Europe/Paris`, or stays where it is and returns false.
    private mutating func readNamedZone() -> Bool {
        let name = reader.bytes[reader.position...].prefix(while: NamedZone.isInName)
        guard zone == nil, mayBeAtZone, let named = NamedZone(name) else { return false }
        zone = named
        reader.advance(by: name.count)
        return true
    }

    private mutating func readWord() {
        let word = String(utf8: reader.read { $0.isLetter || $0 >= 0x80 }).trimmed.lowercased()
        if word == "am" || word == "pm" || ((word == "a" || word == "p") && reader.isAt(".m")), clock != nil {
            isAfternoon = word.hasPrefix("p")
        } else if ["下午", "午後", "오후"].contains(word) {
            isAfternoon = true
        } else if let zone = DateWords.zones[word], mayBeAtZone {
            offset = offset ?? zone
        } else if let named = DateWords.months[word], month == nil || numbers.count < 2 {
            // A weekday can look like a month, as "mar" does in French, but it comes first.
            month = named
        }
    }

    private mutating func readOffset() {
        let sign = reader.next() == UInt8(ascii: "-") ? -1 : 1
        let number = readNumber()
        guard (1...4).contains(number.digits) else { return }
        let hours = number.digits > 2 ? number.value / 100 : number.value
        let minutes = number.digits > 2 ? number.value % 100 : reader.skip(":") ? readNumber().value : 0
        if hours < 24, minutes < 60 { offset = sign * (hours * 60 + minutes) }
    }
}
