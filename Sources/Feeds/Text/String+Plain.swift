// These work on scalars, because a combining mark would hide the delimiter before it from a search by character.
extension String {
    /// The text on one line, with single spaces between its words and no control characters.
    package var collapsingSpaces: String {
        var result: [UInt8] = []
        result.reserveCapacity(utf8.count)
        var owesSpace = false
        for scalar in unicodeScalars {
            if scalar.isSpace {
                owesSpace = !result.isEmpty
            } else if !scalar.isControl {
                if owesSpace { result.append(UInt8(ascii: " ")) }
                result.append(scalar: scalar)
                owesSpace = false
            }
        }
        return String(utf8: result)
    }

    /// The text on one line, or nil when it is blank.
    package var plainLine: String? {
        collapsingSpaces.trimmed.nonEmpty
    }

    /// The opening of a text that has more than `length` scalars, cut between words where there are any.
    ///
    /// The limit is in scalars, because one character can hold any number of them.
    package func shortened(to length: Int) -> String {
        let kept = String(unicodeScalars.prefix(length))
        guard kept.utf8.count < utf8.count else { return self }
        if let space = kept.utf8.suffix(40).lastIndex(of: UInt8(ascii: " ")) {
            return String(utf8: kept.utf8[..<space]) + "…"
        }
        // The limit may have split the last character, so that goes unless it is the only one.
        return (String(kept.dropLast()).nonEmpty ?? kept) + "…"
    }

    package var nonEmpty: String? {
        isEmpty ? nil : self
    }

    /// The text without the white space at either end, nor the invisible marks that copying and joining files leave
    /// there.
    package var trimmed: String {
        let isVisible: (Unicode.Scalar) -> Bool = { !$0.isSpace && $0 != "\u{FEFF}" && $0 != "\u{200B}" }
        guard let first = unicodeScalars.firstIndex(where: isVisible),
            let last = unicodeScalars.lastIndex(where: isVisible)
        else { return "" }
        let isTrimmed = first == startIndex && unicodeScalars.index(after: last) == endIndex
        return isTrimmed ? self : String(Substring(unicodeScalars[first...last]))
    }

    package var hasControlCharacters: Bool {
        unicodeScalars.contains(where: \.isControl)
    }

    /// The text on each side of the first delimiter. Without one, all of it comes before.
    package func cut(at delimiter: Unicode.Scalar) -> (before: String, after: String?) {
        guard !delimiter.isASCII || contains(ascii: ASCIICharacter(unicodeScalarLiteral: delimiter)),
            let index = unicodeScalars.firstIndex(of: delimiter)
        else { return (self, nil) }
        return (String(utf8: utf8[..<index]), String(utf8: utf8[unicodeScalars.index(after: index)...]))
    }

    /// Every piece of the text between delimiters, including the empty ones.
    package func pieces(between delimiter: Unicode.Scalar) -> [String] {
        unicodeScalars.split(separator: delimiter, omittingEmptySubsequences: false).map { String(Substring($0)) }
    }
}

extension Unicode.Scalar {
    var isSpace: Bool {
        isASCII ? UInt8(value).isSpace : properties.isWhitespace
    }

    fileprivate var isControl: Bool {
        value < 0x20 || (0x7F...0x9F).contains(value)
    }
}
