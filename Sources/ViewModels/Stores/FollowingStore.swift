import Library
import Reactive

/// What the user follows, as a tree of folders and feeds.
@MainActor
final class FollowingStore {
    private let library: Library
    private let scheduler: any Scheduler
    private var hasObserved: Bool = false
    /// The tree, if it has been read since the library last changed.
    private var current: FeedTree?
    private var changeCount: Int = 0
    private var observation: AnyCancellable?

    init(library: Library, scheduler: any Scheduler) {
        self.library = library
        self.scheduler = scheduler
        // This subscribes before any view model does, and so has forgotten the tree by the time that one asks again.
        observation = library.changes.sink { [weak self] in
            self?.current = nil
            self?.changeCount += 1
        }
    }

    func read() -> Library.Call<FeedTree> {
        Deferred { [self] in
            current.map { Just($0).setFailureType(to: LibraryError.self) } ?? library.reads.track(readAfresh())
        }
        .eraseToAnyPublisher()
    }

    /// Keys wait for the first reading, because until then there is nothing for them to move through.
    func observe() -> AnyPublisher<FeedTree, Never> {
        library.observe(scheduler: scheduler) { [self] _ in
            defer { hasObserved = true }
            return hasObserved && current == nil ? readAfresh() : read()
        }
        .removeDuplicates()
    }

    private func readAfresh() -> Library.Call<FeedTree> {
        let changesBefore = changeCount
        return library.feedTree().handleEvents(receiveOutput: { [self] in
            if changeCount == changesBefore { current = $0 }
        })
    }
}
