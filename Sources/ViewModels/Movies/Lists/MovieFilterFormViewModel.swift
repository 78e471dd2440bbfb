import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// A movie query as a form. It starts from what is typed, and ends by typing what it was given.
package final class MovieFilterFormViewModel: FormViewModel {
    /// What a field says when it asks for nothing.
    private static let any: String = "any"
    private static let textFields: [(id: FormField.ID, field: MovieTerm.Field)] = [
        (.genre, .genre), (.years, .year), (.rating, .rating), (.length, .runtime), (.services, .on),
    ]

    @Published private var streamers: [String] = []

    private let offersKind: Bool
    private let hasStreamers: Bool
    private let ownStreamers: [String]
    /// The terms that no field stands for, which stay as they were.
    private let others: [MovieTerm]
    private let apply: (String) -> Void

    /// `streamers` is nil for a provider that knows of none.
    init(
        query: String, offersKind: Bool, streamers: AnyPublisher<[String], Never>?, ownStreamers: [String],
        apply: @escaping (String) -> Void
    ) {
        self.offersKind = offersKind
        self.ownStreamers = ownStreamers
        self.apply = apply
        hasStreamers = streamers != nil

        let typed = TypedMovieFilter(query)
        let implied = typed.impliedGenre.map { [MovieTerm(.genre, $0.rawValue)] } ?? []
        var values: [FormField.ID: String] = [
            .words: typed.filter.words, .sort: typed.filter.sort?.rawValue ?? Self.any,
            .seen: typed.filter.isSeen.map { $0 ? "seen" : "unseen" } ?? Self.any,
            .kind: typed.filter.kind?.rawValue ?? Self.any,
        ]
        for (id, field) in Self.textFields {
            let terms = (implied + typed.terms).filter { $0.field == field && !$0.value.isEmpty }
            let texts = terms.map { ($0.isNegated ? "-" : "") + $0.value }
            values[id] = texts.joined(separator: field == .genre ? " & " : ", ")
        }
        others = typed.filter.isDoubtful.map { [MovieTerm(.is, "doubtful", isNegated: !$0)] } ?? []
        super.init(title: "Filter", values: values, focus: .genre)
        streamers?.assign(to: &$streamers)
    }

    package override var verb: String { "filter" }

    package override var fields: [FormField] {
        let choice = { (options: [String]) in FormField.Kind.choice([Self.any] + options) }
        let kind = FormField(id: .kind, kind: choice(Movie.Kind.allCases.map(\.rawValue)), help: "Movies, or series.")
        return [
            FormField(
                id: .genre, kind: .text(placeholder: Self.any),
                help: "“horror, comedy” is either, “horror & comedy” is both, and “-horror” is anything else.",
                suggestions: Genre.allCases.map(\.rawValue)),
            FormField(
                id: .years, kind: .text(placeholder: Self.any), help: "Such as 1994, 1990s, 1990..1999 or 2020.."),
            FormField(
                id: .rating, kind: .text(placeholder: Self.any),
                help: "The least out of 10, such as 7, or a range such as 5..7."),
            FormField(
                id: .length, kind: .text(placeholder: Self.any),
                help: "The most minutes, such as 100, or a range such as 90..120."),
            FormField(
                id: .services, kind: .text(placeholder: hasStreamers ? Self.any : "needs a TMDb key"),
                help: servicesHelp, suggestions: (ownStreamers.isEmpty ? [] : [MovieFilter.ownStreamers]) + streamers),
            FormField(id: .sort, kind: choice(MovieFilter.Sort.allCases.map(\.rawValue)), help: "Which come first."),
            FormField(id: .seen, kind: choice(["unseen", "seen"]), help: "Whether it is on your seen list."),
        ] + (offersKind ? [kind] : []) + [
            FormField(id: .words, kind: .text(placeholder: Self.any), help: "Words that the title has.")
        ]
    }

    private var servicesHelp: String {
        guard hasStreamers else { return "Cinemeta does not know where movies stream. A free TMDb key adds that." }
        guard !ownStreamers.isEmpty else { return "Names between commas. Set streaming in the settings to say “mine”." }
        return "Names between commas. “mine” is \(ownStreamers.joined(separator: ", "))."
    }

    override func save() throws(Refusal) -> AnyPublisher<Void, Refusal> {
        var terms = MovieTerm.terms(ofTitle: self[.words])
        for (id, field) in Self.textFields {
            terms += try read(id) { typed throws(BadValue) in try self.terms(of: field, in: typed) }
        }
        let choices: [(FormField.ID, MovieTerm.Field)] = [(.sort, .sort), (.seen, .is), (.kind, .is)]
        terms += choices.filter { self[$0.0] != Self.any }.map { MovieTerm($1, self[$0]) }
        apply((terms + others).map(\.text).joined(separator: " "))
        return try super.save()
    }

    /// Only genres are joined by an ampersand, which can be part of a service's name.
    private func terms(of field: MovieTerm.Field, in typed: String) throws(BadValue) -> [MovieTerm] {
        let values = (field == .genre ? typed.pieces(between: "&") : [typed]).compactMap(\.plainLine)
        let terms = values.map { value in
            let isNegated = field == .genre && value.hasPrefix("-")
            let parts = String(value.dropFirst(isNegated ? 1 : 0)).pieces(between: ",").map(\.trimmed)
            return MovieTerm(field, parts.joined(separator: ","), isNegated: isNegated)
        }
        let read = TypedMovieFilter(terms.map(\.text).joined(separator: " "), ownStreamers: ownStreamers)
        guard let mistake = read.mistakes.first else { return terms }
        throw BadValue(mistake.message.replacing("\(field.label) takes", with: "It takes"))
    }
}

extension FormField.ID {
    fileprivate static let genre: Self = Self("Genre")
    fileprivate static let years: Self = Self("Years")
    fileprivate static let rating: Self = Self("Rating")
    fileprivate static let length: Self = Self("Length")
    fileprivate static let services: Self = Self("Services")
    fileprivate static let sort: Self = Self("Sort")
    fileprivate static let seen: Self = Self("Seen")
    fileprivate static let kind: Self = Self("Kind")
    fileprivate static let words: Self = Self("Title")
}
