import Feeds
import Library
import Search

/// Says one of newsboat's filters in the query language.
struct FilterTranslator {
    struct Translation {
        /// The query. It is one term, or terms that must all hold, unless it `hasChoices`.
        var text: String
        /// Whether the query may find more than the filter did, as it asks only that some words be there.
        var isLoose: Bool = false
        fileprivate var hasChoices: Bool = false

        fileprivate var negated: Translation {
            let isOneForm = QueryScanner(text).tokens.count == 1 && text.contains(":") && !text.hasPrefix("-")
            return Translation(text: isOneForm ? "-\(text)" : "-(\(text))", isLoose: isLoose)
        }

        fileprivate static func allOf(_ parts: [Translation]) -> Translation {
            guard parts.count > 1 else { return anyOf(parts) }
            let texts = parts.map { $0.hasChoices ? "(\($0.text))" : $0.text }
            return Translation(text: texts.joined(separator: " "), isLoose: parts.contains(where: \.isLoose))
        }

        fileprivate static func anyOf(_ parts: [Translation]) -> Translation {
            let texts = parts.map(\.text).distinct(by: \.self)
            return Translation(
                text: texts.joined(separator: " OR "), isLoose: parts.contains(where: \.isLoose),
                hasChoices: texts.count > 1 || parts.contains(where: \.hasChoices))
        }
    }

    private static let fields: [String: String] = [
        "title": "title:", "author": "author:", "feedtitle": "source:", "tags": "folder:", "content": "",
    ]
    private static let opposites: [String: String] = ["!=": "=", "!~": "=~", "!#": "#"]

    /// What each feed is called, if that is known, by the first word of its line in `urls`.
    let feedNames: [String: String?]
    let flags: NewsboatFlags

    func translate(_ filter: NewsboatFilter) throws(Untranslatable) -> Translation {
        let translation = try convert(filter)
        guard Query(translation.text).mistake == nil else { throw Untranslatable("it is too long for a query") }
        return translation
    }

    private func convert(_ filter: NewsboatFilter) throws(Untranslatable) -> Translation {
        switch filter {
        case .and(let left, let right): return .allOf([try convert(left), try convert(right)])
        case .or(let left, let right): return .anyOf([try convert(left), try convert(right)])
        case .comparison(let attribute, let sign, let value):
            guard let positive = Self.opposites[sign] else {
                return try compare(attribute, sign == "==" ? "=" : sign, value)
            }
            return try compare(attribute, positive, value).negated
        }
    }

    private func compare(_ attribute: String, _ sign: String, _ value: String) throws(Untranslatable) -> Translation {
        switch (attribute, sign, value.lowercased()) {
        case ("unread", "=", "yes"), ("unread", "=~", "yes"): return Translation(text: "is:unread")
        case ("unread", "=", "no"), ("unread", "=~", "no"): return Translation(text: "is:read")
        case ("flags", "=", ""): return Translation(text: "-is:saved")
        case ("flags", "=~", "."), ("flags", "=~", ".+"), ("flags", "=~", "[a-z]"), ("flags", "=~", "[a-za-z]"):
            return Translation(text: "is:saved")
        case ("flags", "=", _), ("flags", "=~", _), ("flags", "#", _): return try flagged(value)
        case ("enclosure_url", "=", ""), ("enclosure_type", "=", ""): return Translation(text: "-has:audio -has:video")
        case ("enclosure_type", "=", let type), ("enclosure_type", "=~", let type):
            let kinds = ["audio", "video"].filter { type.contains($0) }
            if !kinds.isEmpty { return .anyOf(kinds.map { Translation(text: "has:\($0)") }) }
        case ("age", _, _): return try aged(sign, value)
        case ("rssurl", "=", _): return try sources { $0 == value }
        case ("rssurl", "=~", _): return try sources(where: NewsboatPattern(value).occurs)
        case (_, "=", _), (_, "#", _):
            guard let field = Self.fields[attribute] else { break }
            var phrase = try words(value, in: field, areWhole: true)
            phrase.isLoose = ["title", "content"].contains(attribute) && (sign == "=" || phrase.isLoose)
            return phrase
        case (_, "=~", _):
            if let field = Self.fields[attribute] { return try matching(NewsboatPattern(value), in: field) }
        default: break
        }
        throw Untranslatable("no query can ask “\(attribute) \(sign)”")
    }

    // MARK: Kinds of comparison

    private func matching(_ pattern: NewsboatPattern, in field: String) throws(Untranslatable) -> Translation {
        var choices: [Translation] = []
        for texts in pattern.choices {
            guard !texts.isEmpty else { throw Untranslatable("its regular expression matches anything") }
            choices.append(.allOf(try texts.map { text throws(Untranslatable) in try words(text, in: field) }))
        }
        var translation = Translation.anyOf(choices)
        translation.isLoose = translation.isLoose || pattern.isLoose
        return translation
    }

    /// A word that nothing ends is the beginning of one.
    private func words(_ text: String, in field: String, areWhole: Bool = false) throws(Untranslatable) -> Translation {
        let isInWord = { (character: Character) in character.isLetter || character.isNumber }
        guard text.contains(where: isInWord), areWhole || !text.contains(where: \.isSymbol) else {
            throw Untranslatable("a query looks for words, and not for signs")
        }
        let words = text.lowercased().drop { $0 == " " }
        let phrase = String(words.map { $0.isQuotationMark || $0 == "\\" ? " " : $0 }).collapsingSpaces
        let quoted = "\"\(phrase)\""
        // A stray accent at either end would join the sign beside it, which would then be a sign no longer.
        guard quoted.first == "\"", quoted.last == "\"" else { throw Untranslatable("it has an accent with no letter") }
        if !areWhole, words.allSatisfy(isInWord) { return Translation(text: field + words) }
        return Translation(
            text: field + quoted, isLoose: [phrase.first, phrase.last].contains { $0.map(isInWord) == false })
    }

    private func flagged(_ letters: String) throws(Untranslatable) -> Translation {
        let tags = letters.compactMap(flags.tag)
        guard !tags.isEmpty, tags.count == letters.count else {
            throw Untranslatable("it asks more of the flags than that some are set")
        }
        return .allOf(tags.map { Translation(text: "tag:\"\($0.text)\"") })
    }

    /// An age is a number of whole days.
    private func aged(_ sign: String, _ value: String) throws(Untranslatable) -> Translation {
        let days = value.pieces(between: ":").compactMap { UInt16($0).map(Int.init) }
        guard let least = days.min(), let most = days.max() else { throw Untranslatable("its age cannot be read") }
        switch sign {
        case "<": return Translation(text: "since:\(most)d")
        case "<=": return Translation(text: "since:\(most + 1)d")
        case ">": return Translation(text: "before:\(least + 1)d")
        case ">=": return Translation(text: "before:\(least)d")
        case "=", "between": return Translation(text: "since:\(most + 1)d" + (least > 0 ? " before:\(least)d" : ""))
        default: throw Untranslatable("no query can ask “age \(sign)”")
        }
    }

    /// A query knows a feed by its name, and not by its address.
    private func sources(where isMeant: (String) -> Bool) throws(Untranslatable) -> Translation {
        let meant = feedNames.filter { isMeant($0.key) }.values
        guard !meant.isEmpty else { throw Untranslatable("it is about no feed in the urls file") }
        guard !meant.contains(nil) else { throw Untranslatable("it is about a feed whose name is not known yet") }
        let others = feedNames.filter { !isMeant($0.key) }.values.compactMap(\.self).sorted()
        return .anyOf(
            try meant.compactMap(\.self).sorted().map { name throws(Untranslatable) in
                try source(named: name, among: others)
            })
    }

    /// `source:` also finds a longer name that has this one in it, so each of those is taken away again.
    private func source(named name: String, among others: [String]) throws(Untranslatable) -> Translation {
        let occurs = { (name: String, other: String) in
            SearchTerm(name, isPrefix: false)?.occurs(in: FoldedText(other)) == true
        }
        let namesakes = others.filter { occurs(name, $0) }
        let longer = namesakes.filter { !occurs($0, name) }
        let terms = try ([name] + longer).map { name throws(Untranslatable) in
            try words(name, in: "source:", areWhole: true)
        }
        var translation = Translation.allOf(terms.prefix(1) + terms.dropFirst().map(\.negated))
        translation.isLoose = longer.count < namesakes.count
        return translation
    }
}
