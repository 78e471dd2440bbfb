import Feeds
import Library
import Reactive

/// One open article: its text as that fills out, its marks, and what is being looked for in it.
@MainActor
package final class ReaderModel: ObservableObject {
    @Published package var query: String = ""
    @Published package private(set) var entry: Entry

    package let text: DetailModel<Reading>

    /// Opening an article marks it as read.
    package init(_ entry: Entry, services: Services) {
        self.entry = entry
        text = DetailModel { services.fullText(of: entry.article, freshness: $0) }

        if !entry.isRead { services.edits.run(services.library.setRead(true, entry.article)) }
        services.library.observe(scheduler: services.scheduler) { $0.entries(for: [entry.article]) }
            .compactMap(\.first)
            .assign(to: &$entry)
    }
}
