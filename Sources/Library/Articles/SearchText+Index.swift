import Search

extension SearchTerm {
    /// The longest prefix that has an index of its own.
    private static let indexedPrefix: Int = 2

    var indexQuery: String {
        indexQuery(for: words)
    }

    /// The same as `indexQuery`, but with a long prefix cut to one that is indexed.
    var roughIndexQuery: String {
        guard isPrefix, let last = words.last else { return indexQuery }
        return indexQuery(for: words.dropLast() + [String(last.unicodeScalars.prefix(Self.indexedPrefix))])
    }

    /// Folding leaves nothing in a word that FTS5 could read as syntax.
    private func indexQuery(for words: [String]) -> String {
        "\"\(words.joined(separator: " "))\"" + (isPrefix ? "*" : "")
    }
}

extension SearchText {
    var hasTerms: Bool {
        !required.isEmpty || !excluded.isEmpty
    }

    func indexQuery(using query: (SearchTerm) -> String) -> String {
        let wanted = required.isEmpty ? "\"\(ArticleTerms.divider)\"" : required.map(query).joined(separator: " AND ")
        let unwanted = excluded.map(query).joined(separator: " OR ")
        return unwanted.isEmpty ? wanted : "(\(wanted)) NOT (\(unwanted))"
    }

    func newestPositions(limit: Int) -> SQL {
        guard hasTerms else { return "SELECT 0 WHERE FALSE" }
        return """
            SELECT * FROM (SELECT rowid FROM search WHERE search MATCH \(indexQuery(using: \.indexQuery))
                ORDER BY 1 DESC LIMIT \(limit))
            """
    }
}
