import Feeds
import FoundationEssentials
import Search

/// A search of Hacker News as it is typed: words, among which `since:`, `before:` and `sort:` may stand.
package struct StorySearch: Hashable, Sendable {
    package enum Order: String, Sendable {
        case relevance, date
    }

    package enum Field: String, Sendable {
        case since, before, sort
    }

    /// A field with its value, as in `since:1w`.
    private struct Form: Hashable, Sendable {
        let field: Field
        let value: String
        let isNegated: Bool
        /// Which characters of the text it takes.
        let range: Range<Int>

        init?(_ token: QueryToken) {
            let (name, rest) = token.spelling.cut(at: ":")
            guard let rest, let field = Field(rawValue: name.lowercased()) else { return nil }
            self.field = field
            value = rest.filter { !$0.isQuotationMark }
            isNegated = token.isNegated
            range = token.range
        }
    }

    /// What is left of the text without the forms.
    package private(set) var words: String = ""
    package private(set) var since: QueryDate?
    package private(set) var before: QueryDate?
    package private(set) var order: Order = .relevance
    /// What is wrong with the first form that could not be read. The search goes ahead without that form.
    private var badForm: String?

    private let text: String
    private let forms: [Form]

    /// Of two forms with one field, the later counts.
    package init(_ typed: String) {
        text = typed
        forms = QueryScanner(typed).tokens.compactMap(Form.init)
        words = text(without: [.since, .before, .sort])
        for form in forms { read(form) }
    }

    /// Whether there is nothing to ask for.
    package var isEmpty: Bool { words.isEmpty && since == nil && before == nil && value(of: .sort) == nil }

    /// The value of a field as it was typed, in lower case.
    package func value(of field: Field) -> String? {
        forms.last { $0.field == field && Self.mistake(in: $0) == nil }?.value.lowercased()
    }

    /// Says why the search may not find what was meant.
    package func mistake(at now: Date) -> String? {
        if let badForm { return badForm }
        guard let since, let before, since.date(at: now) >= before.date(at: now) else { return nil }
        return "since: has to be earlier than before:, or no story is between them."
    }

    /// The typed text with some fields taken out, and perhaps a form added at its end.
    package func text(without fields: Set<Field>, adding form: (field: Field, value: String)? = nil) -> String {
        var characters = Array(text)
        for dropped in forms.reversed() where fields.contains(dropped.field) {
            characters.replaceSubrange(dropped.range, with: " ")
        }
        let kept = SearchText(String(characters)).text
        guard let form else { return kept }
        // An open quotation mark would take the form into its phrase.
        let closing = kept.count(where: \.isQuotationMark).isMultiple(of: 2) ? "" : "\""
        return "\(kept)\(closing) \(form.field.rawValue):\(form.value)".trimmed
    }

    private mutating func read(_ form: Form) {
        if let mistake = Self.mistake(in: form) {
            badForm = badForm ?? mistake
            return
        }
        let value = form.value.lowercased()
        switch form.field {
        case .since: since = QueryDate(value)
        case .before: before = QueryDate(value)
        case .sort: order = Order(rawValue: value) ?? order
        }
    }

    private static func mistake(in form: Form) -> String? {
        let (name, value) = (form.field.rawValue, form.value.lowercased())
        if form.isNegated { return "\(name): takes no minus sign here." }
        let isValid = form.field == .sort ? Order(rawValue: value) != nil : QueryDate(value) != nil
        guard !isValid else { return nil }
        let expected = form.field == .sort ? "date or relevance" : "an age (12h, 2d, 1w) or a day (2026-12-01)"
        return "\(name): takes \(expected)" + (value.isEmpty ? "." : ", not “\(form.value)”.")
    }
}
