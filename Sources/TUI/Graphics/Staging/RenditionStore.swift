import Pictures
import Reactive

/// Makes renditions on a worker, and keeps those that were used most lately.
@MainActor
final class RenditionStore {
    private struct ArticleRow {
        let rendition: Rendition
        var lastFrame: Int
    }

    private let worker: any Worker
    private let capacity: Int
    private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()
    private var entries: [Recipe: ArticleRow] = [:]
    private var jobs: [Recipe: AnyCancellable] = [:]
    private var awaited: Set<Recipe> = []
    private var frame: Int = 0
    private var madeCount: Int = 0
    private(set) var byteCount: Int = 0

    init(worker: any Worker, capacity: Int = 16 << 20) {
        self.worker = worker
        self.capacity = capacity
    }

    var changes: AnyPublisher<Void, Never> { subject.eraseToAnyPublisher() }

    /// Nil until it has been made, which asking for it starts.
    func rendition(of bitmap: Bitmap, by recipe: Recipe) -> Rendition? {
        if entries[recipe] == nil {
            awaited.insert(recipe)
            if jobs[recipe] == nil { jobs[recipe] = render(bitmap, by: recipe) }
        }
        entries[recipe]?.lastFrame = frame
        return entries[recipe]?.rendition
    }

    /// Cancels the work that this frame did not ask for, and makes room. What it did ask for always stays.
    func endFrame() {
        jobs = jobs.filter { awaited.contains($0.key) }
        awaited = []
        if byteCount > capacity { evict() }
        frame += 1
    }

    private func render(_ bitmap: Bitmap, by recipe: Recipe) -> AnyCancellable {
        madeCount += 1
        return worker.value { [id = madeCount] in Rendition(of: bitmap, by: recipe, id: id) }
            .sink { [weak self] rendition in
                guard let self else { return }
                entries[recipe] = ArticleRow(rendition: rendition, lastFrame: frame - 1)
                byteCount += rendition.byteCount
                subject.send(())
            }
    }

    private func evict() {
        let unused = entries.filter { $0.value.lastFrame < frame }.sorted { $0.value.lastFrame < $1.value.lastFrame }
        for (recipe, entry) in unused where byteCount > capacity {
            entries[recipe] = nil
            byteCount -= entry.rendition.byteCount
        }
    }
}
