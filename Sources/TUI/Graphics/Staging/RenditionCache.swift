import Pictures
import Reactive
import ViewModels

/// Makes renditions on a worker, and keeps those that were used most lately.
@MainActor
final class RenditionCache {
    private let worker: any Worker
    private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()
    private var cache: LRUCache<RenditionSpec, Rendition>
    private var jobs: [RenditionSpec: AnyCancellable] = [:]
    /// What this frame has asked for.
    private var wanted: Set<RenditionSpec> = []
    private var madeCount: Int = 0

    init(worker: any Worker, capacity: Int = 16 << 20) {
        self.worker = worker
        cache = LRUCache(budget: capacity)
    }

    var changes: AnyPublisher<Void, Never> { subject.eraseToAnyPublisher() }

    var byteCount: Int { cache.cost }

    /// Returns the rendition if it has been made. Otherwise this starts making it, and returns nil.
    func requestRendition(of bitmap: Bitmap, by spec: RenditionSpec) -> Rendition? {
        wanted.insert(spec)
        if cache[spec] == nil, jobs[spec] == nil { jobs[spec] = render(bitmap, by: spec) }
        return cache[spec]
    }

    /// Cancels the work that this frame did not ask for, and makes room. What it did ask for always stays.
    func endFrame() {
        jobs = jobs.filter { wanted.contains($0.key) && cache[$0.key] == nil }
        cache.trim(keeping: wanted, chargingForThem: true)
        wanted = []
    }

    private func render(_ bitmap: Bitmap, by spec: RenditionSpec) -> AnyCancellable {
        madeCount += 1
        return worker.value { [id = madeCount] in Rendition(of: bitmap, by: spec, id: id) }
            .sink { [weak self] rendition in
                guard let self else { return }
                cache.insert(rendition, for: spec, cost: rendition.byteCount)
                subject.send(())
            }
    }
}
