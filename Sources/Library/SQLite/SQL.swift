import Feeds
import FoundationEssentials

/// A statement or a part of one. An interpolated value is bound as a parameter, and so can never be read as SQL.
struct SQL: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    enum Value: Hashable, Sendable {
        case null
        case integer(Int64)
        case real(Double)
        case text(String)
        case blob(Data)
    }

    private(set) var text: String = ""
    private(set) var values: [Value] = []

    init(stringLiteral text: String) {
        self.text = text
    }

    init(stringInterpolation: SQL) {
        self = stringInterpolation
    }

    init(literalCapacity: Int, interpolationCount: Int) {
        text.reserveCapacity(literalCapacity + interpolationCount)
        values.reserveCapacity(interpolationCount)
    }

    /// The condition that all of these hold.
    init(all conditions: [SQL]) {
        self = conditions.reduce("TRUE") { "\($0) AND \($1)" }
    }

    /// The name of a table or a column.
    init(name: String) {
        text = "`\(name.replacing("`", with: "``"))`"
    }

    /// The parts, with commas between them.
    init(list parts: [SQL]) {
        self.init(joining: parts, with: ", ")
    }

    init(joining parts: [SQL], with separator: SQL) {
        text = parts.map(\.text).joined(separator: separator.text)
        values = parts.flatMap(\.values)
    }

    mutating func appendLiteral(_ literal: String) {
        text += literal
    }

    mutating func appendInterpolation(_ part: SQL) {
        text += part.text
        values += part.values
    }

    mutating func appendInterpolation(_ value: (some SQLBindable)?) {
        text += "?"
        values.append(value?.sqlValue ?? .null)
    }
}

protocol SQLBindable {
    var sqlValue: SQL.Value { get }
}

extension SQL.Value: SQLBindable {
    var sqlValue: SQL.Value { self }
}

extension Int64: SQLBindable {
    var sqlValue: SQL.Value { .integer(self) }
}

extension Int: SQLBindable {
    var sqlValue: SQL.Value { .integer(Int64(self)) }
}

extension Bool: SQLBindable {
    var sqlValue: SQL.Value { .integer(self ? 1 : 0) }
}

extension String: SQLBindable {
    var sqlValue: SQL.Value { .text(self) }
}

extension Date: SQLBindable {
    var sqlValue: SQL.Value { .real(timeIntervalSince1970) }
}

extension WebAddress: SQLBindable {
    var sqlValue: SQL.Value { .text(text) }
}

extension FeedID: SQLBindable {
    var sqlValue: SQL.Value { .text(text) }
}
