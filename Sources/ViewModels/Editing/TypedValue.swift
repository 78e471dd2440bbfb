import Feeds
import Library

/// Reads what is typed about a feed, in a form and on the command line alike.
package enum TypedValue {
    /// Nil stands for the publisher's name.
    package static func title(_ typed: String) throws(BadValue) -> String? {
        try name(typed).plainLine
    }

    /// Nil stands for no folder.
    package static func folder(_ typed: String) throws(BadValue) -> [String]? {
        guard let text = try name(typed).plainLine else { return nil }
        let path = FolderPath.parse(text)
        guard !path.isEmpty else { throw BadValue("“\(text)” names no folder. Write one as Local, or as Local/Quay.") }
        return path
    }

    /// What was typed is not repeated, because it may hold a password.
    package static func address(_ typed: String) throws(BadValue) -> WebAddress {
        guard let address = WebAddress(subscription: typed) else {
            let advice =
                typed.withoutLogins == typed
                ? "Give the feed's own, such as https://example.org/feed.xml."
                : "In a user name or password, write @ / # ? as %40 %2F %23 %3F."
            throw BadValue("That is not a web address. " + advice)
        }
        return address
    }

    /// Nil stands for the usual interval. A bare number is minutes, as in the settings.
    package static func interval(_ typed: String) throws(BadValue) -> Duration? {
        let text = typed.trimmed.lowercased()
        guard !["", "auto", "default"].contains(text) else { return nil }
        let digits = text.prefix(while: \.isNumber)
        let unitName = String(text.dropFirst(digits.count)).trimmed.nonEmpty ?? "m"
        guard let count = UInt32(digits), let unit = IntervalUnit.all.first(where: { $0.isCalled(unitName) }),
            (.minutes(1) ... .days(365)).contains(unit.length * count)
        else {
            throw BadValue("“\(typed)” is not an interval. Give one such as 45m, 6h or 2d, up to a year, or auto.")
        }
        return unit.length * count
    }

    /// Nil stands for no login.
    package static func user(_ typed: String) throws(BadValue) -> String? {
        let user = typed.trimmed
        guard !user.hasControlCharacters, !user.unicodeScalars.contains(":") else {
            throw BadValue("A user name cannot have a colon or a control character in it.")
        }
        return user.nonEmpty
    }

    package static func password(_ typed: String) throws(BadValue) -> String {
        guard !typed.hasControlCharacters else { throw BadValue("A password cannot have a control character in it.") }
        return typed
    }

    private static func name(_ typed: String) throws(BadValue) -> String {
        guard !typed.trimmed.hasControlCharacters else {
            throw BadValue("A name cannot have a control character in it.")
        }
        guard typed.unicodeScalars.count <= ParsedFeed.longestName else {
            throw BadValue("A name can have \(ParsedFeed.longestName) characters at most.")
        }
        return typed
    }
}

private struct IntervalUnit {
    /// The units, longest first.
    static let all: [IntervalUnit] = [
        IntervalUnit(name: "weeks", length: .days(7)), IntervalUnit(name: "days", length: .days(1)),
        IntervalUnit(name: "hours", length: .hours(1)), IntervalUnit(name: "minutes", length: .minutes(1)),
    ]

    let name: String
    let length: Duration

    func isCalled(_ typed: String) -> Bool { name.hasPrefix(typed) }
}

extension Duration {
    /// The interval as it would be typed, such as "6h".
    package var asTyped: String {
        let seconds = components.seconds
        for unit in IntervalUnit.all where seconds.isMultiple(of: unit.length.components.seconds) {
            return "\(seconds / unit.length.components.seconds)\(unit.name.prefix(1))"
        }
        return "\(seconds / 60)m"
    }
}
