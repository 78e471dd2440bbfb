/// A kind of sentence, known by its stock phrases. A phrase matches from the start of a word, and one that ends in a
/// space matches only whole words.
struct Wording {
    /// Asks the visitor to pay or to sign in.
    static let offer: Wording = Wording(stems: [
        "subscri", "sign in", "sign up", "log in", "register ", "become a member", "membership", "members only",
        "paid member", "for members", "abonn", "abo ", "anmeld", "suscr", "assin",
        "abbona", "subskry", "prenumer",
    ])
    /// Says that there is more to read.
    static let withholding: Wording = Wording(stems: [
        "to continue reading", "to keep reading", "to read", "already a subscriber", "the full story",
        "the full article", "the rest of this", "this article is", "this story is", "this post is", "this content is",
    ])
    /// Asks the visitor to do something for the site, or states its terms.
    static let appeal: Wording = Wording(stems: [
        "subscribe", "newsletter", "sign up", "follow us", "like us", "share this", "share it", "click here",
        "download our", "download the app", "contact us", "email us", "be reached at", "affiliate",
        "all rights reserved",
        "abonnier", "abonnez", "folge uns", "folgen sie uns", "folgt uns", "suivez nous", "suscríb",
        "síguenos", "subskry", "iscriviti",
    ])
    /// Points to another article.
    static let referral: Wording = Wording(stems: [
        "read more", "read also", "read next", "also read", "see also", "related", "you may also", "you might also",
        "more on", "more from", "lesen sie", "lies auch", "auch lesen", "auch interessant", "mehr zum thema",
        "weiterlesen",
        "lire aussi", "à lire", "lea también", "lee también", "vea también", "le puede interesar", "te puede interesar",
        "leer más", "seguir leyendo", "leia também", "leia mais", "leggi anche", "czytaj", "zobacz", "lees ook",
    ])
    /// Adds to an article or corrects it.
    static let amendment: Wording = Wording(stems: [
        "update", "correction", "clarification", "edit ", "note ", "ps ", "p s ", "korrektur", "nachtrag",
        "mise à jour",
        "actualización", "corrección",
    ])

    private let stems: [String]

    func occurs(in text: String) -> Bool {
        let words = Self.spacedWords(of: text)
        return stems.contains { words.contains(bytesOf: " " + $0) }
    }

    func opens(_ text: String) -> Bool {
        let words = Self.spacedWords(of: String(text.prefix(40)))
        return stems.contains { words.dropFirst().starts(with: $0.utf8) }
    }

    /// The words in lower case, with a space on either side of each.
    private static func spacedWords(of text: String) -> [UInt8] {
        Array(" \(text.plainWords.joined(separator: " ")) ".utf8)
    }
}

extension String {
    /// The words in lower case, without punctuation.
    var plainWords: [Substring] {
        lowercased().split { !$0.isLetter && !$0.isNumber }
    }
}
