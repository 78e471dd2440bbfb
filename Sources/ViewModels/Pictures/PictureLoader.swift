import Feeds
import FoundationEssentials
import Pictures
import Providers
import Reactive

/// Loads the pictures that are wanted, a few at a time, and signals as each arrives or fails.
@MainActor
package final class PictureLoader: ObservableObject {
    private struct Waiter {
        var id: Int
        var request: PictureRequest
        var answer: Single<Bitmap, PictureError>.Promise
    }

    static let parallelLoads: Int = 8
    /// The bytes of bitmaps to keep besides those that are wanted.
    static let memoryBudget: Int = 8 << 20
    static let rememberedFailures: Int = 2_000
    private static let rememberedSizes: Int = 2_000

    package let objectWillChange: ObservableObjectPublisher = ObservableObjectPublisher()

    private let files: PictureFiles
    private let scheduler: any Scheduler
    private var wanted: [PictureRequest] = []
    private var waiters: [Waiter] = []
    private var lastWaiterID: Int = 0
    private var loads: [PictureRequest: AnyCancellable] = [:]
    private var bitmaps: LRUCache<PictureRequest, Bitmap> = LRUCache(budget: memoryBudget)
    private var failures: LRUCache<WebAddress, PictureError> = LRUCache(budget: rememberedFailures)
    /// The largest size at which each picture has been decoded, which tells its shape the most exactly.
    private var sizes: LRUCache<WebAddress, PixelSize> = LRUCache(budget: rememberedSizes)
    private var isUpdateDue: Bool = false

    package init(transport: any HTTPTransport, worker: any Worker, scheduler: any Scheduler, cacheFolder: URL?) {
        files = PictureFiles(transport: transport, worker: worker, scheduler: scheduler, cacheFolder: cacheFolder)
        self.scheduler = scheduler
    }

    /// Names all that is wanted now, most urgent first. On a later turn those start, and any other load is cancelled.
    package func setWanted(_ requests: [PictureRequest]) {
        guard requests != wanted else { return }
        wanted = requests
        scheduleUpdate()
    }

    package func state(of request: PictureRequest) -> PictureState {
        if let bitmap = bitmaps[request] { return .loaded(bitmap) }
        if hasFailed(request.address) { return .failed }
        return demand.contains(request) ? .loading : .absent
    }

    /// A picture that has failed is not tried again, at any size, until `retryFailures()`.
    package func hasFailed(_ address: WebAddress) -> Bool {
        failures[address] != nil
    }

    /// A picture's width over its height, once it has been loaded at any size.
    package func aspect(of address: WebAddress) -> Double? {
        sizes[address].map { Double($0.width) / Double($0.height) }
    }

    package func retryFailures() {
        guard !failures.isEmpty else { return }
        objectWillChange.send()
        failures.removeAll()
        scheduleUpdate()
    }

    /// Loads one picture, which counts as wanted for as long as the subscription lasts.
    package func bitmap(for request: PictureRequest) -> AnyPublisher<Bitmap, PictureError> {
        Single { [self] answer in
            lastWaiterID += 1
            waiters.append(Waiter(id: lastWaiterID, request: request, answer: answer))
            scheduleUpdate()
            return AnyCancellable { [self, id = lastWaiterID] in
                waiters.removeAll { $0.id == id }
                scheduleUpdate()
            }
        }
        .eraseToAnyPublisher()
    }

    /// Loads a picture's bytes as they were sent, provided that they begin like a picture.
    package func file(at address: WebAddress) -> AnyPublisher<Data, PictureError> {
        files.file(at: address, reach: .publicOnly)
    }

    private var demand: [PictureRequest] {
        wanted + waiters.map(\.request)
    }

    private func outcome(of request: PictureRequest) -> Result<Bitmap, PictureError>? {
        bitmaps[request].map { .success($0) } ?? failures[request.address].map { .failure($0) }
    }

    private func scheduleUpdate() {
        guard !isUpdateDue else { return }
        isUpdateDue = true
        scheduler.schedule { [weak self] in self?.update() }
    }

    private func update() {
        isUpdateDue = false
        answerWaiters()
        let demand = demand
        bitmaps.trim(keeping: Set(demand))
        failures.trim(keeping: Set(demand.map(\.address)))
        sizes.trim(keeping: Set(demand.map(\.address)))
        load(demand.filter { outcome(of: $0) == nil })
    }

    private func answerWaiters() {
        for waiter in waiters {
            guard let outcome = outcome(of: waiter.request) else { continue }
            waiters.removeAll { $0.id == waiter.id }
            waiter.answer(outcome)
        }
    }

    private func load(_ missing: [PictureRequest]) {
        // The old loads end after the new ones begin, so that a download outlives a change of size.
        let previous = loads
        defer { withExtendedLifetime(previous) {} }

        loads = loads.filter { missing.contains($0.key) }
        for request in missing where loads[request] == nil && hasRoom(for: request) {
            loads[request] = files.bitmap(for: request)
                .results()
                .receive(on: scheduler)
                .sink { [weak self] outcome in self?.finish(request, with: outcome) }
        }
    }

    private func hasRoom(for request: PictureRequest) -> Bool {
        guard loads.count < Self.parallelLoads else { return false }
        let host = PictureHost(of: request.address)
        guard let limit = host.parallelLimit else { return true }
        let others = Set(loads.keys.map(\.address)).subtracting([request.address])
        return others.count { PictureHost(of: $0) == host } < limit
    }

    private func finish(_ request: PictureRequest, with outcome: Result<Bitmap, PictureError>) {
        objectWillChange.send()
        loads[request] = nil
        switch outcome {
        case .success(let bitmap):
            bitmaps.insert(bitmap, for: request, cost: bitmap.pixels.count)
            if bitmap.size.width > sizes[request.address]?.width ?? 0 {
                sizes.insert(bitmap.size, for: request.address)
            }
        case .failure(let error):
            failures.insert(error, for: request.address)
        }
        scheduleUpdate()
    }
}
