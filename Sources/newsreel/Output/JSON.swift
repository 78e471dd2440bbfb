/// A value that can be written as JSON. `JSONEncoder` would shuffle an object's members and leave out its nulls.
protocol JSONValue {
    var jsonText: String { get }
}

/// An object whose members keep their order.
struct JSONObject: JSONValue, ExpressibleByDictionaryLiteral {
    private var members: [(name: String, value: (any JSONValue)?)]

    init(dictionaryLiteral members: (String, (any JSONValue)?)...) {
        self.members = members
    }

    func adding(_ name: String, _ value: any JSONValue) -> JSONObject {
        var object = self
        object.members.append((name, value))
        return object
    }

    static func + (object: JSONObject, more: JSONObject) -> JSONObject {
        var object = object
        object.members += more.members
        return object
    }

    var jsonText: String {
        let pairs = members.map { "\($0.name.jsonText): \($0.value?.jsonText ?? "null")" }
        return "{\(pairs.joined(separator: ", "))}"
    }
}

extension Array: JSONValue where Element: JSONValue {
    /// Each element is on a line of its own, which suits `grep` and `diff` as well as `jq`.
    var jsonText: String {
        isEmpty ? "[]" : "[\n  \(map(\.jsonText).joined(separator: ",\n  "))\n]"
    }
}

/// An array that stays on the line of the object that it is in.
struct JSONList: JSONValue {
    let elements: [any JSONValue]

    var jsonText: String { "[\(elements.map(\.jsonText).joined(separator: ", "))]" }
}

/// Text that keeps its line breaks, as no other string does.
struct JSONLines: JSONValue {
    private let text: String

    init(_ text: String) {
        self.text = text
    }

    var jsonText: String { "\"\(text.printableLines.map(\.escapingQuotes).joined(separator: "\\n"))\"" }
}

extension String: JSONValue {
    /// Control characters are dropped rather than escaped, or `jq -r` would pass them on to the terminal.
    var jsonText: String { "\"\(printable.escapingQuotes)\"" }

    fileprivate var escapingQuotes: String {
        var escaped = UnicodeScalarView()
        for scalar in unicodeScalars {
            if scalar == "\"" || scalar == "\\" { escaped.append("\\") }
            escaped.append(scalar)
        }
        return String(escaped)
    }
}

extension Bool: JSONValue {
    var jsonText: String { description }
}

extension Int: JSONValue {
    var jsonText: String { description }
}

extension Double: JSONValue {
    var jsonText: String { isFinite ? description : "null" }
}
