import Feeds
import Library
import Reactive
import Search

/// Puts a tag on some articles or takes it off. Typing narrows the tags in use, and names a new one.
@MainActor
package final class TagsViewModel: ObservableObject {
    package struct Option: Equatable {
        /// How many of the articles have the tag.
        package enum Coverage {
            case noArticle, someArticles, everyArticle
        }

        package var name: TagName
        package var coverage: Coverage
        /// How many articles in the library have the tag, which is none for a new one.
        package var total: Int
    }

    // MARK: Inputs

    @Published package var text: String = ""

    // MARK: Outputs

    /// The tag that is typed if it is in use, the others that match, and otherwise the new one.
    @Published package private(set) var options: [Option] = []
    /// Why what is typed cannot name a tag.
    @Published package private(set) var refusal: String?

    package let articles: [Article]

    private let tags: TagStore

    // MARK: Pipeline

    init(articles: [Article], tags: TagStore) {
        let articles = articles.distinct(by: \.id)
        self.articles = articles
        self.tags = tags

        let inUse = tags.observeTags(among: articles).prepend([]).map { uses in
            uses.map { Option($0, articleCount: articles.count) }
        }
        $text.combineLatest(inUse).map { Self.options(for: $0, among: $1) }.assign(to: &$options)
        $text.map(Self.refusal).assign(to: &$refusal)
    }

    private static func options(for typed: String, among inUse: [Option]) -> [Option] {
        guard !TagName.folding(typed).isEmpty else { return inUse }
        guard let name = try? TagName(typed) else { return [] }
        let others = inUse.filter { $0.name != name }.matching(SearchText(name.text), by: \.name.text)
        if let same = inUse.first(where: { $0.name == name }) { return [same] + others }
        return others + [Option(name: name, coverage: .noArticle, total: 0)]
    }

    private static func refusal(of typed: String) -> String? {
        guard !TagName.folding(typed).isEmpty else { return nil }
        do {
            _ = try TagName(typed)
            return nil
        } catch {
            return error.message
        }
    }

    // MARK: Intents

    /// A tag that only some of the articles have goes on the rest.
    package func toggle(_ option: Option) {
        tags.setTagged(option.coverage != .everyArticle, articles, with: option.name)
    }
}

extension TagsViewModel.Option {
    fileprivate init(_ use: TagUse, articleCount: Int) {
        let coverage: Coverage =
            switch use.among {
            case 0: .noArticle
            case articleCount: .everyArticle
            default: .someArticles
            }
        self.init(name: use.name, coverage: coverage, total: use.total)
    }
}
