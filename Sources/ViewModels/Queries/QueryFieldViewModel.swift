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

    /// `names` are the values to suggest for each field. A folder's is its path, such as `Local/Quay`.
    init(names: some Publisher<[QueryField: [String]], Never>) {
        $text.map(QueryPart.parts).assign(to: &$parts)
        $text.map { Query(typing: $0).mistake?.message }.assign(to: &$warning)
        $text.combineLatest(names.prepend([:])).map(QuerySuggestion.suggestions).assign(to: &$suggestions)
    }
}
