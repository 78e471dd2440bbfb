import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

extension QueryFieldViewModel {
    /// Helps with a movie query. `streamers` are the names to suggest after `on:`.
    convenience init(streamers: some Publisher<[String], Never>, ownStreamers: [String]) {
        let own = ownStreamers.isEmpty ? [] : [MovieFilter.ownStreamers]
        self.init(
            names: streamers.prepend([]).map { own + $0 },
            parts: { QueryPart.parts(of: TypedMovieFilter($0, ownStreamers: ownStreamers)) },
            warning: { TypedMovieFilter($0, ownStreamers: ownStreamers).mistakes.first?.message },
            suggestions: QuerySuggestion.suggestions(forMovies:streamers:))
    }
}

extension QueryPart {
    /// The last term may be still on its way to being right.
    fileprivate static func parts(of typed: TypedMovieFilter) -> [QueryPart] {
        let parts = typed.terms.filter { $0.field != nil }.flatMap { term in
            if term != typed.terms.last, typed.mistakes.contains(where: { $0.term == term }) {
                return [QueryPart(role: .mistake, range: term.range)]
            }
            return [
                QueryPart(role: .field, range: term.range.prefix(term.head.count)),
                QueryPart(role: .value, range: term.range.dropFirst(term.head.count)),
            ]
        }
        return parts.filter { !$0.range.isEmpty }
    }
}

extension QuerySuggestion {
    fileprivate static func suggestions(forMovies text: String, streamers: [String]) -> [QuerySuggestion] {
        let labels = MovieTerm.Field.allCases.map(\.label)
        guard let term = MovieTerm.terms(in: text).last else { return fields(labels, beginningWith: "", after: "") }
        guard term.range.upperBound == text.count, text.last?.isQuotationMark == false else { return [] }
        let head = String(text.prefix(term.range.lowerBound))
        guard let field = term.field else { return fields(labels, beginningWith: term.text.lowercased(), after: head) }

        let earlier = term.value.pieces(between: ",")
        let values: [String] =
            switch field {
            case .genre: Genre.allCases.map(\.rawValue)
            case .on: streamers
            case .sort: MovieFilter.Sort.allCases.map(\.rawValue)
            case .is: ["unseen", "seen", "series", "movie", "doubtful"]
            case .year, .rating, .runtime: []
            }
        return best(of: values, for: earlier.last ?? "").filter { $0.lowercased() != earlier.last?.lowercased() }
            .map { value in
                let whole = MovieTerm(
                    field, (earlier.dropLast() + [value]).joined(separator: ","), isNegated: term.isNegated)
                return QuerySuggestion(label: value, text: "\(head)\(whole.text) ")
            }
    }
}
