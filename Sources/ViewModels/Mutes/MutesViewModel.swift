import Feeds
import FoundationEssentials
import Library
import Reactive
import Search

/// Mutes a typed word or query, or an article's source, and lists the mutes so that they can be lifted.
@MainActor
package final class MutesViewModel: ObservableObject {
    package struct Option: Equatable {
        package var mute: Mute
        package var isMuted: Bool
        package var expiry: Date?
    }

    @Published package var word: String = ""
    @Published package private(set) var term: MuteTerm = .lasting
    /// What could be muted, and the mutes that match what is typed.
    @Published package private(set) var options: [Option] = []
    /// Why what is typed cannot be muted.
    @Published package private(set) var refusal: String?

    private let store: MuteStore

    /// The source is offered until something is typed.
    init(source: String?, store: MuteStore) {
        self.store = store
        let queries = $word.map { Query($0) }
        let sourceOffers = source.map { [Mute.source($0)] } ?? []

        queries.map { Self.refusal(of: $0, now: store.now) }.assign(to: &$refusal)
        queries.combineLatest(store.observe().prepend([]))
            .map { query, mutes in
                let offers = query.isEmpty ? sourceOffers : Self.offers(for: query, now: store.now)
                return Self.options(offering: offers, among: mutes, matching: query.text)
            }
            .assign(to: &$options)
    }

    package func toggle(_ option: Option) {
        if option.isMuted { store.unmute(option.mute) } else { store.mute(option.mute, for: term) }
    }

    package func chooseTerm(going direction: Direction) {
        term = term.neighbour(going: direction)
    }

    private static func refusal(of query: Query, now: Date) -> String? {
        guard !query.isEmpty else { return nil }
        if let mistake = query.mistake { return mistake.message }
        if query.condition == .always { return "There is no word in that to mute." }
        return query.findsAnyNewArticle(at: now) ? "That would hide nearly everything. Name what to hide." : nil
    }

    /// Bare words are first offered as a muted word, which spares the articles that only mention them in passing.
    private static func offers(for query: Query, now: Date) -> [Mute] {
        guard refusal(of: query, now: now) == nil else { return [] }
        let isBare = QueryScanner(query.text).tokens.allSatisfy {
            $0.kind == .text && !$0.isNegated && $0.value == $0.spelling
        }
        return (isBare ? [.word(query.text)] : []) + [.query(query.text)]
    }

    /// The first offer leads, and any other waits below the mutes that there are.
    private static func options(offering offers: [Mute], among mutes: [StandingMute], matching typed: String)
        -> [Option]
    {
        let new = { (offers: ArraySlice<Mute>) in
            offers.filter { !mutes.map(\.mute).contains($0) }.map { Option(mute: $0, isMuted: false) }
        }
        let search = SearchText(typed)
        let existing = mutes.filter { offers.contains($0.mute) || search.matches($0.mute.name) }
            .map { Option(mute: $0.mute, isMuted: true, expiry: $0.expiry) }
        return new(offers.prefix(1)) + existing + new(offers.dropFirst())
    }
}

extension Mute {
    package var name: String {
        switch self {
        case .word(let word): "the word “\(word)”"
        case .source(let source): source
        case .query(let query): "all that “\(query)” finds"
        }
    }
}
