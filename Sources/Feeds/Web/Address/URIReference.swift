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
    /// Every row that is read has addresses, so this cuts bytes. Each delimiter is ASCII.
    init(_ text: String) {
        var rest = Array(text.utf8)[...]
        fragment = rest.removeEnding(after: "#")
        query = rest.removeEnding(after: "?")
        if let colon = rest.firstIndex(where: { $0 == ":" }), Self.isScheme(rest[..<colon]) {
            scheme = String(utf8: rest[..<colon])
            rest = rest[colon...].dropFirst()
        }
        if rest.starts(with: "//".utf8) {
            let server = rest.dropFirst(2).prefix { $0 != "/" }
            authority = String(utf8: server)
            rest = rest[server.endIndex...]
        }
        path = String(utf8: rest)
    }

    private static func isScheme(_ name: ArraySlice<UInt8>) -> Bool {
        name.first?.isLetter == true && name.allSatisfy { $0.isAlphanumeric || "+-.".utf8.contains($0) }
    }
}

extension ArraySlice<UInt8> {
    /// Takes away the first delimiter and all that follows it, and returns the latter.
    fileprivate mutating func removeEnding(after delimiter: ASCIICharacter) -> String? {
        guard let index = firstIndex(of: delimiter.byte) else { return nil }
        defer { self = self[..<index] }
        return String(utf8: self[index...].dropFirst())
    }
}
