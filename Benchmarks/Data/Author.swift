import Foundation

/// Writes nonsense whose words are as unevenly common as a language's, and the same on every run.
struct Author {
    private static let vocabularySize: Int = 40_000

    /// The commonest first.
    private var vocabulary: [String] = []
    private var state: UInt64 = 1

    init() {
        let syllables = "bcdfghklmnprstvw".flatMap { consonant in "aeiou".map { "\(consonant)\($0)" } }
        for _ in 0..<Self.vocabularySize {
            let word = (0...pick(below: 4)).map { _ in syllables[pick(below: syllables.count)] }
            vocabulary.append(word.joined())
        }
        for (word, rank) in Landmarks.ranks { vocabulary[rank - 1] = word }
    }

    /// The same author, with no word that begins with one of the letters.
    func avoiding(initials: Set<Character>) -> Author {
        var author = self
        author.vocabulary.removeAll { $0.prefix(1).contains(where: initials.contains) }
        return author
    }

    mutating func words(_ count: Int) -> String {
        (0..<count).map { _ in word() }.joined(separator: " ")
    }

    /// Words that are all equally unlikely, as names are.
    mutating func names(_ count: Int) -> [String] {
        (0..<count).map { _ in vocabulary[pick(below: vocabulary.count)] }
    }

    /// HTML, with 63 words to a paragraph.
    mutating func paragraphs(_ count: Int) -> String {
        (0..<count).map { _ in "<p>\(words(30)), <em>\(words(3))</em> \(words(30)).</p>" }.joined()
    }

    mutating func pick(below limit: Int) -> Int {
        Int(fraction() * Double(limit))
    }

    /// A rank whose logarithm is uniform follows Zipf's law.
    private mutating func word() -> String {
        let rank = Int(pow(Double(vocabulary.count), fraction()))
        return vocabulary[rank - 1]
    }

    private mutating func fraction() -> Double {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Double(state >> 11) / Double(1 << 53)
    }
}
