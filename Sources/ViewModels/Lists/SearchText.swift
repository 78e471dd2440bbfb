import Foundation

/// What was typed in a search field, as words to look for.
package struct SearchText: Hashable, Sendable {
    package static let empty: SearchText = SearchText("")

    /// The words as they were typed, with single spaces between them.
    package let text: String
    private let foldedWords: [String]

    package init(_ typed: String) {
        let words = typed.split(whereSeparator: \.isWhitespace)
        text = words.joined(separator: " ")
        foldedWords = words.map { Self.folded(String($0)) }
    }

    package var isEmpty: Bool { text.isEmpty }

    /// Whether every word is somewhere in `candidate`, whatever the case and accents.
    package func matches(_ candidate: String) -> Bool {
        let folded = Self.folded(candidate)
        return foldedWords.allSatisfy { folded.contains($0) }
    }

    private static func folded(_ text: String) -> String {
        let scalars = text.lowercased().decomposedStringWithCanonicalMapping.unicodeScalars
        return String(scalars.filter { $0.properties.generalCategory != .nonspacingMark })
    }
}
