// These tell a tag from a "<" that is only text, as in `Vec<T>` and `a<b`.
extension String {
    /// Whether any of HTML's own tags is plainly there.
    var hasHTMLTags: Bool {
        contains(ascii: "<") && Brackets(self).contains(where: \.isSurelyHTML)
    }

    /// The text with every "<" escaped that a parser would take for the start of a tag.
    var escapingBrackets: String {
        escapingBrackets { _ in true }
    }

    /// The HTML with every "<" escaped that a parser would take for the start of a tag, but that cannot be one.
    var escapingStrayBrackets: String {
        guard contains(ascii: "<") else { return self }
        let closedNames = Set(Brackets(self).filter(\.isEndTag).map(\.name))
        return escapingBrackets { !$0.mayBeTag && !($0.isClosed && closedNames.contains($0.name)) }
    }

    /// The HTML with every "<" escaped that meets another before its ">", and would swallow the text between them.
    var escapingUnclosedBrackets: String {
        var reader = ByteReader(self)
        var positions: [Int] = []
        while !reader.isAtEnd {
            reader.skip(to: "<")
            // A script's text is not decoded, so an escape would show in a formula.
            if reader.isAt("<script") { reader.skip(to: "</script") }
            let position = reader.position
            reader.advance()
            guard reader.peek().isLetter else { continue }
            let inside = reader.read { $0 != "<" && $0 != ">" }
            guard reader.peek() == "<" else { continue }
            let hasQuotedValue = zip(inside, inside.dropFirst()).contains { $0 == "=" && $1.isQuote }
            if !hasQuotedValue { positions.append(position) }
        }
        return escapingBrackets(at: positions)
    }

    private func escapingBrackets(where isText: (Bracket) -> Bool) -> String {
        guard contains(ascii: "<") else { return self }
        return escapingBrackets(at: Brackets(self).compactMap { isText($0) ? $0.position : nil })
    }

    private func escapingBrackets(at positions: [Int]) -> String {
        guard !positions.isEmpty else { return self }
        let bytes = Array(utf8)
        var escaped: [UInt8] = []
        var copied = 0
        for position in positions {
            escaped += bytes[copied..<position]
            escaped += "&lt;".utf8
            copied = position + 1
        }
        return String(utf8: escaped + bytes[copied...])
    }
}

/// A "<" that looks like the start of a tag, with what follows it as far as the next "<" or ">".
private struct Bracket {
    private static let emphases: Set<String> = ["b", "i", "em", "strong"]

    let position: Int
    let followsLetter: Bool
    let hasSlash: Bool
    let spelledName: String
    /// What comes after the name.
    let rest: String
    let isClosed: Bool

    var name: String { spelledName.lowercased() }
    var isEndTag: Bool { hasSlash && isClosed }

    /// `<p>` and `<br>` often stand alone, but a lone `<S>` or `<U>` is more likely a type's parameter.
    var isSurelyHTML: Bool {
        if isDeclaration || (isBare && !followsLetter && Self.emphases.contains(spelledName)) { return true }
        return isKnown
            && (isEndTag || hasAttribute || (isClosed && rest == "/") || (isBare && HTMLNames.breaking.contains(name)))
    }

    var mayBeTag: Bool {
        isSurelyHTML || isEndTag || hasAttribute || (isKnown && isBare && (name == spelledName || name.utf8.count > 1))
    }

    private var isKnown: Bool { HTMLNames.all.contains(name) || HTMLNames.rare.contains(name) }
    private var isBare: Bool { isClosed && rest.isEmpty }

    private var isDeclaration: Bool {
        spelledName.isEmpty && ["!--", "![", "!doctype", "?xml"].contains(where: rest.prefix(8).lowercased().hasPrefix)
    }

    private var hasAttribute: Bool {
        guard case (let before, let value?) = rest.cut(at: "=") else { return false }
        let isNamed = !before.isEmpty && before.utf8.allSatisfy(\.isUnreserved)
        return value.utf8.first?.isQuote == true || (isNamed && isClosed)
    }
}

private struct Brackets: Sequence, IteratorProtocol {
    private var reader: ByteReader

    init(_ text: String) {
        reader = ByteReader(text)
    }

    mutating func next() -> Bracket? {
        while !reader.isAtEnd {
            reader.skip(to: "<")
            let position = reader.position
            reader.advance()
            guard reader.peek().isLetter || "/!?".utf8.contains(reader.peek()) else { continue }
            let hasSlash = reader.skip("/")
            let name = String(utf8: reader.read { $0.isAlphanumeric || $0 == "-" || $0 == ":" })
            let rest = String(utf8: reader.read { $0 != "<" && $0 != ">" }).trimmed
            return Bracket(
                position: position, followsLetter: position > 0 && reader.bytes[position - 1].isLetter,
                hasSlash: hasSlash, spelledName: name, rest: rest, isClosed: reader.peek() == ">")
        }
        return nil
    }
}
