import Feeds
import Library
import Reactive

/// Has the articles that arrive put into groups, behind the refreshes and the keys.
@MainActor
final class GroupStore {
    /// A refresh stores its feeds in batches, which are better grouped together.
    private static let pause: Duration = .milliseconds(400)

    /// Whether articles may be waiting to be grouped.
    @Published private(set) var isBehind: Bool = false

    private let library: Library
    private let edits: EditQueue
    private let worker: any Worker
    private let scheduler: any Scheduler
    private var isGrouping: Bool = false
    private var hasMore: Bool = false

    init(library: Library, edits: EditQueue, worker: any Worker, scheduler: any Scheduler) {
        self.library = library
        self.edits = edits
        self.worker = worker
        self.scheduler = scheduler
    }

    /// Emits once what is stored has been grouped. If that fails, the articles are just shown one by one.
    func groupStored() -> AnyPublisher<Void, Never> {
        library.groupArticles(on: worker).replaceError(with: ())
    }

    /// Groups at the end of each refresh, and after whatever else stores articles, for as long as it is subscribed to.
    func keepUp(with refreshes: AnyPublisher<Void, Never>) -> AnyPublisher<Void, Never> {
        library.observe(scheduler: scheduler) { $0.latestArrival() }
            .removeDuplicates()
            .map { [unowned self] _ in isBehind = true }
            .debounce(for: Self.pause, scheduler: scheduler)
            .merge(with: refreshes)
            .map { [unowned self] in groupSoon() }
    }

    /// Makes one row of each group among articles that are not stored.
    func grouping(_ rows: [ArticleRow]) -> Library.Call<[ArticleRow]> {
        library.grouping(rows)
    }

    func coverage(of article: Article) -> AnyPublisher<Coverage, Never> {
        library.coverage(of: article).replaceError(with: Coverage())
    }

    func ungroup(_ article: Article) {
        edits.perform(library.ungroup(article), summary: "Took it out of the group")
    }

    private func groupSoon() {
        hasMore = isGrouping
        guard !isGrouping else { return }
        (isGrouping, isBehind) = (true, true)
        groupStored().runToEnd { [weak self] _ in
            guard let self else { return }
            isGrouping = false
            if hasMore { groupSoon() } else { isBehind = false }
        }
    }
}
