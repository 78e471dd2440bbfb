/// The five parts of an absolute or relative reference, as RFC 3986 splits and resolves them.
struct URIReference: Hashable, Sendable {
    var scheme: String?
    var authority: String?
    var path: String = ""
    var query: String?
    var fragment: String?

    var text: String {
        var text = ""
        if let scheme { text += scheme + ":" }
        if let authority { text += "//" + authority }
        text += path
        if let query { text += "?" + query }
        if let fragment { text += "#" + fragment }
        return text
    }

    func resolved(against base: URIReference) -> URIReference {
        var target = self
        if scheme == nil {
            target.scheme = base.scheme
        }
        if scheme == nil, authority == nil {
            target.authority = base.authority
            if path.isEmpty {
                target.path = base.path
                target.query = query ?? base.query
            } else if path.utf8.first != UInt8(ascii: "/") {
                target.path = base.path.pieces(between: "/").dropLast().joined(separator: "/") + "/" + path
            }
        }
        target.path = Self.removingDotSegments(from: target.path)
        return target
    }

    private static func removingDotSegments(from path: String) -> String {
        let segments = path.pieces(between: "/").dropFirst()
        var kept: [String] = []
        for segment in segments where segment != "." {
            if segment == ".." {
                _ = kept.popLast()
            } else {
                kept.append(segment)
            }
        }
        if segments.last == "." || segments.last == ".." {
            kept.append("")
        }
        return kept.map { "/" + $0 }.joined()
    }
}

extension URIReference {
    init(_ text: String) {
        var rest: String
        (rest, fragment) = text.cut(at: "#")
        (rest, query) = rest.cut(at: "?")

        let (name, afterColon) = rest.cut(at: ":")
        if let afterColon, Self.isScheme(name) {
            scheme = name
            rest = afterColon
        }
        guard rest.utf8.starts(with: "//".utf8) else {
            path = rest
            return
        }
        let (server, afterSlash) = String(rest.unicodeScalars.dropFirst(2)).cut(at: "/")
        authority = server
        path = afterSlash.map { "/" + $0 } ?? ""
    }

    private static func isScheme(_ name: String) -> Bool {
        name.utf8.first?.isLetter == true && name.utf8.allSatisfy { $0.isAlphanumeric || "+-.".utf8.contains($0) }
    }
}
