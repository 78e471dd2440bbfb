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

    /// A folder's name is its path, such as `Local/Quay`.
    package init(
        sources: some Publisher<[String], Never>, folders: some Publisher<[String], Never>,
        tags: some Publisher<[String], Never>
    ) {
        let names = sources.prepend([]).combineLatest(folders.prepend([]), tags.prepend([]))
            .map { sources, folders, tags -> [QueryField: [String]] in [.source: sources, .folder: folders, .tag: tags]
            }

        $text.map(QueryPart.parts).assign(to: &$parts)
        $text.map { Query(typing: $0).mistake?.message }.assign(to: &$warning)
        $text.combineLatest(names).map(QuerySuggestion.suggestions).assign(to: &$suggestions)
    }
}
