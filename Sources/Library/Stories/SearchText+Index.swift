import Feeds

extension SearchTerm {
    /// Enough words to narrow a phrase down.
    private static let lookupLimit: Int = 8

    /// The index knows which stories have a word but not where, so a phrase is checked against their text as well.
    var isPhrase: Bool { words.count > 1 }

    /// Finds the stories that have all of the words. Folding leaves nothing in a word that FTS5 could read as syntax.
    var indexQuery: String {
        let quoted = words.suffix(Self.lookupLimit).map { "\"\($0)\"" }
        return quoted.joined(separator: " AND ") + (isPrefix ? "*" : "")
    }
}

extension SearchText {
    /// Nil when there is nothing to look for.
    var indexQuery: String? {
        guard !required.isEmpty || !excluded.isEmpty else { return nil }
        let wanted = required.isEmpty ? ["\"\(Story.endOfHeadline)\""] : required.map(\.indexQuery)
        let unwanted = excluded.filter { !$0.isPhrase }.map(\.indexQuery)
        let query = wanted.joined(separator: " AND ")
        return unwanted.isEmpty ? query : "(\(query)) NOT (\(unwanted.joined(separator: " OR ")))"
    }

    /// What a story that the index found must also satisfy.
    var phraseCondition: SQL? {
        let wanted: [SQL] = required.filter(\.isPhrase).map { "instr(texts.terms, \($0.needle))" }
        let unwanted: [SQL] = excluded.filter(\.isPhrase).map { "NOT instr(texts.terms, \($0.needle))" }
        guard !wanted.isEmpty || !unwanted.isEmpty else { return nil }
        return "EXISTS (SELECT 1 FROM texts WHERE texts.position = stories.position AND \(SQL(all: wanted + unwanted)))"
    }
}
