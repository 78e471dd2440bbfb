import Library
import Reactive

/// What the user follows, as a tree of folders and feeds.
@MainActor
final class FollowingStore {
    private let library: Library
    private let scheduler: any Scheduler
    private var hasObserved: Bool = false

    init(library: Library, scheduler: any Scheduler) {
        self.library = library
        self.scheduler = scheduler
    }

    func read(withDates: Bool = false) -> Library.Call<FeedTree> {
        library.reads.track(library.feedTree(withDates: withDates))
    }

    /// Keys wait for the first reading, because until then there is nothing for them to move through.
    func observe() -> AnyPublisher<FeedTree, Never> {
        library.observe(scheduler: scheduler) { [self] library in
            defer { hasObserved = true }
            return hasObserved ? library.feedTree() : read()
        }
        .removeDuplicates()
    }
}
