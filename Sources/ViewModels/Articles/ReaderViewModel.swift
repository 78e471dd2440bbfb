import Feeds
import Library
import Reactive

/// One open article: its text as that fills out, its marks, and what is being looked for in it.
@MainActor
package final class ReaderViewModel: ObservableObject {
    @Published package var query: String = ""
    @Published package private(set) var entry: ArticleRow

    package let text: DetailViewModel<ArticleText>

    /// Opening an article marks it as read.
    package init(_ entry: ArticleRow, services: Services) {
        self.entry = entry
        text = DetailViewModel { services.fullText(of: entry.article, freshness: $0) }

        if !entry.isRead { services.edits.run(services.library.setRead(true, entry.article)) }
        services.library.observe(scheduler: services.scheduler) { $0.rows(for: [entry.article]) }
            .compactMap(\.first)
            .assign(to: &$entry)
    }
}
