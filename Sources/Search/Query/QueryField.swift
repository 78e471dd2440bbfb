/// A name that can stand before a colon in a query.
package enum QueryField: String, CaseIterable, Sendable {
    case source, folder, author, title, tag, note, `is`, has, since, before

    /// The name as it is typed.
    package var label: String { "\(rawValue):" }

    /// The values of a field that has only a few.
    private var states: KeyValuePairs<String, Condition> {
        switch self {
        case .is: ["unread": .term(.unread), "read": .term(.unread, isNegated: true), "saved": .term(.saved)]
        case .has: ["audio": .term(.audio), "video": .term(.video), "note": .term(.hasNote)]
        default: [:]
        }
    }

    private var takesDate: Bool { self == .since || self == .before }

    /// What the field takes, as a message puts it.
    var expectation: String {
        switch self {
        case .source, .folder, .author, .title, .tag, .note: "a word or a phrase, straight after the colon"
        case .is: "unread, read or saved"
        case .has: "audio, video or note"
        case .since, .before: "a day such as 2026-12-01, or an age such as 12h, 2d or 1w"
        }
    }

    /// The states or ages that begin with what has been typed of a value.
    package func values(beginningWith typed: String) -> [String] {
        guard takesDate else { return states.map(\.key).filter { $0.hasPrefix(typed.lowercased()) } }
        guard typed.count < 4, typed.allSatisfy(\.isDigit) else { return [] }
        return QueryDate.units.map { "\(typed.isEmpty ? "1" : typed)\($0.key)" }
    }

    /// Whether more typing could make a value of this text.
    func isBegun(by typed: String) -> Bool {
        takesDate ? QueryDate.isBegun(by: typed) : typed.isEmpty || !values(beginningWith: typed).isEmpty
    }

    /// The only state that begins with this text, if there is just one.
    func completion(of typed: String) -> String? {
        let values = values(beginningWith: typed)
        return values.count == 1 ? values.first : nil
    }

    /// What the field asks with this value, or nil if it does not take the value.
    func condition(for value: String, isPrefix: Bool) -> Condition? {
        let naming = { (term: (SearchTerm) -> QueryTerm) in
            SearchTerm(value, isPrefix: isPrefix).map { Condition.term(term($0)) }
        }
        return switch self {
        case .source: naming(QueryTerm.source)
        case .folder: naming(QueryTerm.folder)
        case .author: naming(QueryTerm.author)
        case .title: naming(QueryTerm.title)
        case .tag: naming(QueryTerm.tag)
        case .note: naming(QueryTerm.note)
        case .is, .has: states.first { $0.key == value.lowercased() }?.value
        case .since, .before: QueryDate(value.lowercased()).map { .term(.since($0), isNegated: self == .before) }
        }
    }
}
