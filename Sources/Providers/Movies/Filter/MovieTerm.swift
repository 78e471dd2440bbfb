import Feeds
import Search

/// One piece of a typed movie query: a word, a phrase, or a field with its value.
package struct MovieTerm: Hashable, Sendable {
    package enum Field: String, CaseIterable, Sendable {
        case genre, year, rating, runtime, on, sort, `is`

        /// The name as it is typed.
        package var label: String { "\(rawValue):" }

        /// What the field takes, as a message puts it.
        package var expectation: String {
            switch self {
            case .genre: "a genre such as horror or sci-fi"
            case .year: "1994, 1990s, 1990..1999 or 2020.."
            case .rating: "a least rating out of 10 such as 7, or 5..7"
            case .runtime: "minutes, as in ..100 or 90..120"
            case .on: "a service such as netflix, or mine"
            case .sort: "popularity, rating, newest, oldest or title"
            case .is: "movie, series, seen, unseen or doubtful"
            }
        }
    }

    package var field: Field?
    /// What follows the field's name, without quotation marks.
    package var value: String
    /// Only a field can be negated.
    package var isNegated: Bool = false
    package var isQuoted: Bool = false
    /// The places of its characters in the query.
    package var range: Range<Int> = 0..<0

    package init(_ field: Field?, _ value: String, isNegated: Bool = false) {
        self.field = field
        self.value = String(value.map { $0.isQuotationMark ? " " : $0 }).collapsingSpaces
        self.isNegated = isNegated
        isQuoted = field == nil || self.value.contains(" ")
    }

    /// The minus sign and the field's name.
    package var head: String { (isNegated ? "-" : "") + (field?.label ?? "") }

    /// The term as it is typed.
    package var text: String { head + (isQuoted ? "\"\(value)\"" : value) }

    package var namesKind: Bool { field == .is && TypedMovieFilter(text).filter.kind != nil }

    /// Words that are to be looked for in titles, even if they spell a genre or a field.
    package static func terms(ofTitle title: String) -> [MovieTerm] {
        let typed = TypedMovieFilter(title)
        let isPlain = typed.impliedGenre == nil && typed.terms.allSatisfy { $0.field == nil }
        return isPlain ? typed.terms : [MovieTerm(nil, title)]
    }

    package static func terms(in text: String) -> [MovieTerm] {
        var rest = Array(text)[...].drop(while: \.isWhitespace)
        var terms: [MovieTerm] = []
        while !rest.isEmpty {
            terms.append(read(from: &rest))
            rest = rest.drop(while: \.isWhitespace)
        }
        return terms
    }

    private static func read(from rest: inout ArraySlice<Character>) -> MovieTerm {
        let (start, isNegated) = (rest.startIndex, rest.first == "-")
        let name = rest.dropFirst(isNegated ? 1 : 0).prefix(while: \.isLetter)
        let field = rest[name.endIndex...].first == ":" ? Field(rawValue: String(name).lowercased()) : nil
        if field != nil { rest = rest[name.endIndex...].dropFirst() }

        let isQuoted = rest.first?.isQuotationMark == true
        let value = isQuoted ? rest.dropFirst().prefix { !$0.isQuotationMark } : rest.prefix { !$0.isWhitespace }
        rest = rest[value.endIndex...].dropFirst(isQuoted ? 1 : 0)

        var term = MovieTerm(field, String(value), isNegated: isNegated && field != nil)
        (term.isQuoted, term.range) = (isQuoted, start..<rest.startIndex)
        return term
    }
}
