/// A word, or words in a row, to look for in folded text.
package struct SearchTerm: Hashable, Sendable {
    /// A longer phrase is known by its last words.
    private static let wordLimit: Int = 64

    /// The folded words, of which there is at least one.
    package let words: [String]
    /// Whether the last word may be the beginning of a longer one.
    package let isPrefix: Bool
    /// The characters that folded text holds wherever the term occurs.
    package let needle: String

    /// Fails when the text has no words.
    package init?(_ text: String, isPrefix: Bool) {
        words = FoldedText(text).words.suffix(Self.wordLimit)
        guard !words.isEmpty else { return nil }
        self.isPrefix = isPrefix
        needle = " " + words.joined(separator: " ") + (isPrefix ? "" : " ")
    }

    package func occurs(in text: FoldedText) -> Bool {
        text.bytes.contains(bytesOf: needle)
    }

    /// The bytes of each occurrence, without the spaces around it.
    func places(in text: FoldedText) -> [Range<Int>] {
        let wanted = Array(needle.utf8)
        let length = wanted.count - (isPrefix ? 0 : 1)
        return text.bytes.indices
            .filter { text.bytes[$0] == wanted.first && text.bytes[$0...].starts(with: wanted) }
            .map { $0 + 1..<$0 + length }
    }
}
