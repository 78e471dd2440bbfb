import Feeds

/// The words by which an article is compared with others, cut to their stems.
package enum Keywords {
    private static let textLength: Int = 300
    private static let stemLength: Int = 5
    /// Only a script with no spaces has more in a text of that length.
    private static let limit: Int = 80
    /// Arabic writes its article, and the particle before that, as part of the word.
    private static let arabicArticles: [String] = ["وال", "بال", "ال", "لل"]

    /// Gives each stem once, in the order of the text.
    package static func of(_ text: String) -> [String] {
        let words = WordScanner.words(in: String(text.unicodeScalars.prefix(textLength)))
        return Array(StopWords.removed(from: words).map(stem).distinct(by: \.self).prefix(limit))
    }

    /// A word's first letters serve nearly as well as a stemmer, and in every language. A number stays whole.
    private static func stem(of word: String) -> String {
        guard word.utf8.count > stemLength, !word.utf8.contains(where: \.isDigit) else { return word }
        var letters = word.unicodeScalars.dropFirst(0)
        if let article = arabicArticles.first(where: { word.utf8.starts(with: $0.utf8) }),
            letters.count > article.unicodeScalars.count + 2
        {
            letters = letters.dropFirst(article.unicodeScalars.count)
        }
        return String(letters.prefix(stemLength))
    }
}
