import Feeds
import Library
import Reactive

/// The user's tags on articles.
@MainActor
final class TagStore {
    private let library: Library
    private let edits: EditQueue
    private let scheduler: any Scheduler

    init(library: Library, edits: EditQueue, scheduler: any Scheduler) {
        self.library = library
        self.edits = edits
        self.scheduler = scheduler
    }

    func observeTags() -> AnyPublisher<[TagCount], Never> {
        library.observe(scheduler: scheduler) { $0.tags() }
    }

    func observeTags(among articles: [Article]) -> AnyPublisher<[TagUse], Never> {
        library.observe(scheduler: scheduler) { $0.tags(among: articles) }
    }

    func setTagged(_ isTagged: Bool, _ articles: [Article], with name: TagName) {
        let several = articles.count > 1 ? articles.count.counting("article") : nil
        let words =
            isTagged ? ["Tagged", several, "#\(name.text)"] : ["Removed #\(name.text)", several.map { "from \($0)" }]
        let summary = words.compactMap(\.self).joined(separator: " ")
        edits.perform(library.setTagged(isTagged, articles, with: name), summary: summary)
    }
}
