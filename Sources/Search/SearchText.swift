/// What was typed in a search field: beginnings of words in any order, `"a phrase"` and `-word`.
///
/// Any text is a search. Punctuation only parts words, and a quotation mark need not be closed.
package struct SearchText: Hashable, Sendable {
    package static let empty: SearchText = SearchText("")
    /// Terms beyond this many are overlooked.
    package static let termLimit: Int = 32

    /// The words as they were typed, with single spaces between them.
    package let text: String
    package private(set) var required: [SearchTerm] = []
    /// The terms that must not occur. They match whole words, so that `-art` does not exclude "article".
    package private(set) var excluded: [SearchTerm] = []

    package var isEmpty: Bool { text.isEmpty }

    package init(_ typed: String) {
        text = Self.withSingleSpaces(typed)
        var rest = text[...]
        while !rest.isEmpty, required.count + excluded.count < Self.termLimit {
            readTerm(from: &rest)
        }
    }

    init(_ text: String, requiring terms: [SearchTerm]) {
        self.text = text
        required = terms
    }

    static func withSingleSpaces(_ typed: String) -> String {
        typed.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    /// Whether the library's index would find this text.
    package func matches(_ candidate: String) -> Bool {
        guard !required.isEmpty || !excluded.isEmpty else { return true }
        let folded = FoldedText(candidate)
        return required.allSatisfy { $0.occurs(in: folded) } && !excluded.contains { $0.occurs(in: folded) }
    }

    /// The ranges to highlight, which are whole characters, in order, and never overlap.
    package func ranges(in text: String) -> [Range<String.Index>] {
        guard !required.isEmpty else { return [] }
        let folded = FoldedText(text, isTracing: true)
        let spans = required.flatMap { $0.places(in: folded) }
            .map { folded.origins[$0.lowerBound].lowerBound..<folded.origins[$0.upperBound - 1].upperBound }
            .sorted { $0.lowerBound < $1.lowerBound }
        return Self.characters(covering: spans, in: text)
    }

    private mutating func readTerm(from rest: inout Substring) {
        let isExcluded = rest.first == "-"
        rest = rest.dropFirst(isExcluded ? 1 : 0)
        let isQuoted = rest.first?.isQuotationMark ?? false
        rest = rest.dropFirst(isQuoted ? 1 : 0)

        let words = rest.prefix { !$0.isQuotationMark && (isQuoted || $0 != " ") }
        rest = rest[words.endIndex...]
        let isClosed = isQuoted && !rest.isEmpty
        rest = rest.dropFirst(isClosed ? 1 : 0).drop { $0 == " " }

        guard let term = SearchTerm(String(words), isPrefix: !isClosed && !isExcluded) else { return }
        if isExcluded {
            excluded.append(term)
        } else {
            required.append(term)
        }
    }

    /// Turns sorted UTF-8 offsets into runs of characters.
    private static func characters(covering spans: [Range<Int>], in text: String) -> [Range<String.Index>] {
        var ranges: [Range<String.Index>] = []
        var spans = spans[...]
        var (index, offset) = (text.startIndex, 0)
        while let span = spans.first, index < text.endIndex {
            let next = text.index(after: index)
            offset += text.utf8.distance(from: index, to: next)
            if span.lowerBound < offset {
                let start = ranges.last?.upperBound == index ? ranges.removeLast().lowerBound : index
                ranges.append(start..<next)
            }
            spans = spans.drop { $0.upperBound <= offset }
            index = next
        }
        return ranges
    }
}

extension Character {
    /// Whether the character opens or closes a phrase.
    package var isQuotationMark: Bool { ["\"", "“", "”", "„"].contains(self) }
}
