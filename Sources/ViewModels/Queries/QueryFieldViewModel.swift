import Reactive
import Search

/// Helps with a query while it is typed: says how each part is read, and what could come next.
@MainActor
package final class QueryFieldViewModel: ObservableObject {
    // MARK: Inputs

    @Published package var text: String = ""

    // MARK: Outputs

    /// The parts that are more than plain words.
    @Published package private(set) var parts: [QueryPart] = []
    /// The ways to finish the last word, best first.
    @Published package private(set) var suggestions: [QuerySuggestion] = []
    /// What is wrong with the query, unless it is only unfinished.
    @Published package private(set) var warning: String?

    // MARK: Pipeline

    init<Names>(
        names: some Publisher<Names, Never>, parts: @escaping (String) -> [QueryPart],
        warning: @escaping (String) -> String?, suggestions: @escaping (String, Names) -> [QuerySuggestion]
    ) {
        $text.map(parts).assign(to: &$parts)
        $text.map(warning).assign(to: &$warning)
        $text.combineLatest(names).map(suggestions).assign(to: &$suggestions)
    }

    /// Helps with a query of articles. `names` are the values to suggest for each field. A folder's is its path, such
    /// as `Local/Quay`.
    convenience init(names: some Publisher<[QueryField: [String]], Never>) {
        self.init(
            names: names.prepend([:]), parts: QueryPart.parts(of:), warning: { Query(typing: $0).mistake?.message },
            suggestions: QuerySuggestion.suggestions(for:names:))
    }
}
