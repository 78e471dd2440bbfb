import Feeds
import Search

/// One way to finish the last word of a query.
package struct QuerySuggestion: Equatable {
    /// More than this many would not fit beside a query.
    private static let limit: Int = 9

    /// The field's name or the value.
    package var label: String
    /// The whole query once the suggestion is taken.
    package var text: String

    static func suggestions(for text: String, names: [QueryField: [String]]) -> [QuerySuggestion] {
        let labels = QueryField.allCases.map(\.label)
        guard !text.isEmpty else { return fields(labels, beginningWith: "", after: "") }
        guard let token = QueryScanner(text).tokens.last, token.range.upperBound == text.count, !token.isClosed else {
            return []
        }
        let head = String(text.prefix(token.start))
        switch token.kind {
        case .text:
            return fields(labels, beginningWith: token.spelling.lowercased(), after: head)
        case .form(let field), .badValue(let field):
            let values = names[field].map { best(of: $0, for: token.value) } ?? field.values(beginningWith: token.value)
            return values.filter { $0.lowercased() != token.value.lowercased() }
                .map { QuerySuggestion(label: $0, text: "\(head)\(field.label)\(spelling(of: $0)) ") }
        case .open, .close, .or:
            return []
        }
    }

    static func fields(_ labels: [String], beginningWith typed: String, after head: String) -> [QuerySuggestion] {
        labels.filter { $0.hasPrefix(typed) }.map {
            QuerySuggestion(label: $0, text: head + $0)
        }
    }

    /// The first few names that the value would find, led by those that begin with it.
    static func best(of names: [String], for typed: String) -> [String] {
        let term = SearchTerm(typed, isPrefix: true)
        var (leading, others): ([String], [String]) = ([], [])
        for name in names where leading.count < limit {
            let folded = FoldedText(name)
            guard folded.wordCount > 0, term?.occurs(in: folded) ?? true else { continue }
            if folded.text.hasPrefix(term?.needle ?? "") { leading.append(name) } else { others.append(name) }
        }
        return Array((leading + others).prefix(limit)).distinct(by: \.self)
    }

    /// A value that is more than one run of letters is put in quotation marks, of which it can have none itself.
    private static func spelling(of value: String) -> String {
        guard value.contains(where: { $0.isWhitespace || $0.isQuotationMark || $0 == ")" }) else { return value }
        return "\"\(String(value.map { $0.isQuotationMark ? " " : $0 }).collapsingSpaces)\""
    }
}
