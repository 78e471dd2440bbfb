import Search

extension SearchTerm {
    /// The longest prefix that has an index of its own.
    private static let indexedPrefix: Int = 2

    /// The term with a long prefix cut to one that is indexed, even behind a mark.
    fileprivate func rough(marking mark: String = "") -> SearchTerm {
        guard isPrefix, let last = words.last else { return self }
        let cut = words.dropLast() + [String(last.unicodeScalars.prefix(Self.indexedPrefix - mark.count))]
        return SearchTerm(cut.joined(separator: " "), isPrefix: true) ?? self
    }

    /// Folding leaves nothing in a word that FTS5 could read as syntax.
    func indexQuery(marking mark: String = "") -> String {
        "\"\(words.map { mark + $0 }.joined(separator: " "))\"" + (isPrefix ? "*" : "")
    }
}

extension QueryTerm {
    /// What to ask the index, or nil for a term that can change while the article's text does not.
    var indexQuery: String? {
        switch self {
        case .words(let words): words.indexQuery()
        case .title(let words): words.indexQuery(marking: ArticleTerms.titleMark)
        case .author(let words): words.indexQuery(marking: ArticleTerms.authorMark)
        case .audio: "\"\(ArticleTerms.audio)\""
        case .video: "\"\(ArticleTerms.video)\""
        case .source, .folder, .tag, .note, .hasNote, .unread, .saved, .since: nil
        }
    }

    /// The beginning that the index has to gather for this term, if that is too long to have an index of its own.
    fileprivate var longPrefix: String? {
        switch self {
        case .words(let words) where rough != self: words.words.last
        case .author(let words) where rough != self: words.words.last.map { ArticleTerms.authorMark + $0 }
        default: nil
        }
    }

    /// A title is left alone. It has so few words that the index has little to gather, and sifting seldom succeeds.
    fileprivate var rough: QueryTerm {
        switch self {
        case .words(let words): .words(words.rough())
        case .author(let words): .author(words.rough(marking: ArticleTerms.authorMark))
        default: self
        }
    }
}

extension Condition {
    private static let everyArticle: String = "\"\(ArticleTerms.divider)\""

    /// Whether the index can answer all of the condition.
    var isIndexed: Bool {
        terms.allSatisfy { $0.term.indexQuery != nil }
    }

    /// What to ask the index for a condition that `isIndexed`.
    var indexQuery: String {
        switch self {
        case .term(let term, isNegated: false):
            return term.indexQuery ?? Self.everyArticle
        case .any(let parts):
            return parts.deepestFirst.map { "(\($0.indexQuery))" }.joined(separator: " OR ")
        case .term, .all:
            // FTS5 can only take away, so what is negated comes last.
            let wanted = demands.filter { !$0.isExclusion }.deepestFirst.map { "(\($0.indexQuery))" }
            let unwanted = demands.filter(\.isExclusion).map(\.negated.indexQuery)
            let kept = wanted.isEmpty ? Self.everyArticle : wanted.joined(separator: " AND ")
            return unwanted.isEmpty ? kept : "(\(kept)) NOT (\(unwanted.joined(separator: " OR ")))"
        }
    }

    /// A condition that holds for more articles but which the index answers sooner. A long prefix that is not
    /// wanted is let through, and a common one that is wanted is cut short.
    func rough(cutting isCommon: (_ prefix: String) throws -> Bool) rethrows -> Condition {
        switch self {
        case .term(let term, let isNegated):
            guard let prefix = term.longPrefix else { return self }
            if isNegated { return .always }
            return try isCommon(prefix) ? .term(term.rough) : self
        case .all(let parts):
            return Condition(allOf: try parts.map { try $0.rough(cutting: isCommon) })
        case .any(let parts):
            return Condition(anyOf: try parts.map { try $0.rough(cutting: isCommon) })
        }
    }

    /// Whether the index has to gather every article with one of the words before it can yield the first.
    var hasLongPrefix: Bool {
        terms.contains { $0.term.longPrefix != nil }
    }

    private var isExclusion: Bool {
        if case .term(_, let isNegated) = self { isNegated } else { false }
    }
}

extension [Condition] {
    /// SQLite's parsers have small stacks, and a group takes least of them when nothing stands before it.
    var deepestFirst: [Condition] {
        sorted { $0.terms.count > $1.terms.count }
    }
}
