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
}
