import Feeds

extension SearchTerm {
    /// Enough words to narrow a phrase down.
    private static let lookupLimit: Int = 8
    /// The longest prefix that has an index of its own.
    private static let indexedPrefix: Int = 3

    /// The index knows which stories have a word but not where, so a phrase is checked against their text as well.
    var isPhrase: Bool { words.count > 1 }

    var isLongPrefix: Bool {
        isPrefix && (words.last?.unicodeScalars.count ?? 0) > Self.indexedPrefix
    }

    /// Finds the stories that have all of the words.
    var indexQuery: String {
        indexQuery(for: words)
    }

    /// The same, with a long prefix cut to one that is indexed.
    var roughIndexQuery: String {
        guard isLongPrefix, let last = words.last else { return indexQuery }
        return indexQuery(for: words.dropLast() + [String(last.unicodeScalars.prefix(Self.indexedPrefix))])
    }

    /// Folding leaves nothing in a word that FTS5 could read as syntax.
    private func indexQuery(for words: [String]) -> String {
        words.suffix(Self.lookupLimit).map { "\"\($0)\"" }.joined(separator: " AND ") + (isPrefix ? "*" : "")
    }
}

extension SearchText {
    var hasTerms: Bool {
        !required.isEmpty || !excluded.isEmpty
    }

    func indexQuery(using query: (SearchTerm) -> String) -> String {
        let wanted = required.isEmpty ? "\"\(Story.endOfHeadline)\"" : required.map(query).joined(separator: " AND ")
        let unwanted = excluded.filter { !$0.isPhrase }.map(query).joined(separator: " OR ")
        return unwanted.isEmpty ? wanted : "(\(wanted)) NOT (\(unwanted))"
    }

    func newestPositions(limit: Int) -> SQL {
        guard hasTerms else { return "SELECT 0 WHERE FALSE" }
        return """
            SELECT * FROM (SELECT search.rowid FROM search CROSS JOIN stories ON stories.position = search.rowid
                WHERE search MATCH \(indexQuery(using: \.indexQuery)) AND \(textCondition(for: \.isPhrase))
                ORDER BY 1 DESC LIMIT \(limit))
            """
    }

    /// Checks some of the terms against the text of a row of `stories`.
    func textCondition(for isChecked: (SearchTerm) -> Bool) -> SQL {
        let wanted: [SQL] = required.filter(isChecked).map { "instr(texts.terms, \($0.needle))" }
        let unwanted: [SQL] = excluded.filter(isChecked).map { "NOT instr(texts.terms, \($0.needle))" }
        guard !wanted.isEmpty || !unwanted.isEmpty else { return "TRUE" }
        return "EXISTS (SELECT 1 FROM texts WHERE texts.position = stories.position AND \(SQL(all: wanted + unwanted)))"
    }
}
