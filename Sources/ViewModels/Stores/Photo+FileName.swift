import Providers

extension Photo {
    /// A name for the photo's file, with only letters, digits and hyphens, and no extension:
    /// `harbour-at-dusk-unsplash-Xy12`.
    var fileName: String {
        let words = Self.words(in: title.lowercased(), byteLimit: 80)
        let origin = Self.words(in: id, byteLimit: 60)
        return (words == origin ? origin : words + origin).joined(separator: "-")
    }

    /// The limit is in bytes, as a file system's is.
    private static func words(in text: String, byteLimit: Int) -> [Substring] {
        var length = 0
        let opening = text.prefix { character in
            length += character.utf8.count
            return length <= byteLimit
        }
        return opening.split { !$0.isLetter && !$0.isNumber || $0.unicodeScalars.contains("/") }
    }
}
