import Feeds
import FoundationEssentials

/// A search in the query language, which docs/queries.md describes. Any text is a query.
package struct Query: Hashable, Sendable {
    package static let empty: Query = Query("")

    /// The query as it was typed, with single spaces.
    package let text: String
    package let condition: Condition
    /// All that the web may be told of the query. It is empty unless the query looks for a plain word or phrase.
    package let plainWords: SearchText
    /// What is left to ask of an article that the web gave for the plain words, which may be in text that it withheld.
    package let conditionBeyondPlainWords: Condition
    /// The first part that was probably meant otherwise.
    package let mistake: QueryMistake?

    package var isEmpty: Bool { text.isEmpty }

    /// The words to pick out in what the query finds.
    package var highlights: SearchText {
        let wanted = condition.terms.compactMap { term, isNegated -> SearchTerm? in
            switch term {
            case .words(let words), .title(let words): isNegated ? nil : words
            default: nil
            }
        }
        return SearchText(text, requiring: wanted)
    }

    /// Whether the query finds an unread article that has just arrived, whatever its words and its source.
    package func findsAnyNewArticle(at now: Date) -> Bool {
        condition.holds { term in
            if case .since(let date) = term { date.date(at: now) <= now } else { term == .unread }
        }
    }

    package init(_ typed: String) {
        text = SearchText.withSingleSpaces(typed)
        let scanner = QueryScanner(text)
        condition = QueryParser.condition(of: scanner.tokens)
        mistake = scanner.tokens.lazy.compactMap(\.mistake).first ?? (scanner.isCut ? .tooLong : nil)

        let plain = scanner.tokens.filter { $0.kind == .text }
        plainWords = Self.plainWords(of: condition, among: plain)
        conditionBeyondPlainWords = condition.granting { term in plain.contains { $0.condition == .term(term) } }
    }

    /// Reads what is still being typed. A form that is half typed at the end is completed or left out, so that the list
    /// does not empty on the way to `is:unread`.
    package init(typing typed: String) {
        var tokens = QueryScanner(typed).tokens
        if let last = tokens.last, last.isUnfinished, case .badValue(let field) = last.kind {
            if let value = field.completion(of: last.value) {
                self.init(typed.prefix(last.start) + field.label + value)
                return
            }
            tokens.removeLast()
        } else if Self.endsInExcludedLetter(tokens), typed.last?.isLetter == true {
            tokens.removeLast()
        } else if !Self.awaitsOperand(tokens) {
            self.init(typed)
            return
        }
        while Self.awaitsOperand(tokens) { tokens.removeLast() }
        self.init(String(typed.prefix(tokens.last?.range.upperBound ?? 0)))
    }

    /// Makes a query of a plain search, in which `OR`, parentheses and the names of fields are just text.
    package init(_ search: SearchText) {
        text = search.text
        let excluded = search.excluded.map { Condition.term(.words($0), isNegated: true) }
        condition = Condition(allOf: search.required.map { .term(.words($0)) } + excluded)
        plainWords = search
        conditionBeyondPlainWords = .always
        mistake = nil
    }

    /// Nearly every article has a word that begins with any one letter.
    private static func endsInExcludedLetter(_ tokens: [QueryToken]) -> Bool {
        guard let last = tokens.last, last.kind == .text, last.value.utf8.count == 1 else { return false }
        let groups = tokens.reduce(into: [QueryToken]()) { open, token in
            if token.kind == .open { open.append(token) } else if token.kind == .close { _ = open.popLast() }
        }
        return groups.contains(where: \.isNegated)
    }

    private static func awaitsOperand(_ tokens: [QueryToken]) -> Bool {
        guard let last = tokens.last else { return false }
        return last.kind == .open || (last.isOr && tokens.count > 1)
    }

    /// An excluded word is kept only if it holds for the whole query.
    private static func plainWords(of condition: Condition, among tokens: [QueryToken]) -> SearchText {
        let words = condition.terms.compactMap { term, isNegated -> (text: String, isNegated: Bool)? in
            guard let token = tokens.first(where: { $0.condition == .term(term) }) else { return nil }
            guard isNegated else { return (token.spelling, false) }
            return condition.demands.contains(.term(term, isNegated: true)) ? ("-" + token.spelling, true) : nil
        }
        guard words.contains(where: { !$0.isNegated }) else { return .empty }
        return SearchText(words.map(\.text).distinct(by: \.self).joined(separator: " "))
    }
}

extension QueryToken {
    fileprivate var mistake: QueryMistake? {
        if case .badValue(let field) = kind { .badValue(field, value) } else { nil }
    }
}
