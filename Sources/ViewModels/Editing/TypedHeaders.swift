import Feeds
import Library

/// Gathers a feed's extra headers, and refuses any that would change how the request itself is sent.
package struct TypedHeaders {
    private static let longestValue: Int = 16_384
    private static let reservedNames: Set<String> = [
        "accept-encoding", "connection", "content-length", "expect", "host", "if-modified-since", "if-none-match",
        "keep-alive", "proxy-authorization", "range", "te", "trailer", "transfer-encoding", "upgrade",
    ]

    private var fields: [String: String] = [:]
    private var keptNames: Set<String> = []

    /// The change that puts these in place of the feed's present headers.
    package var change: FeedChange { .headers(fields, keeping: keptNames) }

    package init() {}

    /// Adds a line such as `Cookie: a=1`.
    package mutating func add(line: String) throws(BadValue) {
        guard case (let name, let value?) = line.cut(at: ":") else {
            throw BadValue("It has no colon. Write a header as Name: value.")
        }
        try add(checked(name: name), value: value)
    }

    /// A name that is refused is not repeated, because it may be a value in the wrong place.
    func checked(name typed: String) throws(BadValue) -> String {
        let name = typed.trimmed
        guard !name.isEmpty, name.utf8.allSatisfy(\.isUnreserved) else {
            throw BadValue("A header's name is made of letters, digits and hyphens, as Cookie and X-Api-Key are.")
        }
        guard !Self.reservedNames.contains(name.lowercased()) else {
            throw BadValue("\(name) is a header that only newsreel may set.")
        }
        guard !(Array(fields.keys) + keptNames).contains(where: { $0.lowercased() == name.lowercased() }) else {
            throw BadValue("\(name) is given twice.")
        }
        return name
    }

    mutating func add(_ name: String, value typed: String) throws(BadValue) {
        let value = typed.trimmed
        guard !value.isEmpty else { throw BadValue("The header has no value.") }
        guard !value.hasControlCharacters, value.utf8.count <= Self.longestValue else {
            throw BadValue("A header's value is one line of up to 16 KB, with no control character in it.")
        }
        fields[name] = value
    }

    /// Leaves one of the feed's present headers as it is.
    mutating func keep(_ name: String) {
        keptNames.insert(name)
    }
}
