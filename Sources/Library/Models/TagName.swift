import Feeds
import Search

/// A tag's name, in the one spelling that is stored: small letters, with hyphens for spaces and no `#`.
package struct TagName: Hashable, Sendable {
    /// Why some text cannot name a tag.
    package struct Refusal: Error, Equatable {
        package let message: String
    }

    /// The limit is in scalars, because one character can hold any number of them.
    private static let longest: Int = 40
    /// None of these means anything to a query, so `tag:` never needs quotation marks.
    private static let punctuation: String = "-_./+"

    package let text: String

    /// Folds a name as `folding` does, and checks it.
    package init(_ typed: String) throws(Refusal) {
        text = Self.folding(typed)
        if let stray = text.first(where: { !Self.isAllowed($0) }) {
            throw Refusal(message: "A tag cannot have “\(stray)” in it. Use letters, digits and \(Self.punctuation)")
        }
        guard FoldedText(text).wordCount > 0 else { throw Refusal(message: "A tag needs a letter or a digit.") }
        guard text.unicodeScalars.count <= Self.longest else {
            throw Refusal(message: "A tag has at most \(Self.longest) characters.")
        }
    }

    package init(stored text: String) {
        self.text = text
    }

    /// Turns `#To Read` into `to-read`.
    package static func folding(_ typed: String) -> String {
        String(typed.trimmed.drop { $0 == "#" }).collapsingSpaces.lowercased().replacing(" ", with: "-")
    }

    private static func isAllowed(_ character: Character) -> Bool {
        let isEmoji = character.unicodeScalars.first?.properties.isEmojiPresentation == true
        return character.isLetter || character.isNumber || isEmoji || punctuation.contains(character)
    }
}
