import Feeds
import FoundationEssentials
import Pictures
import Providers
import Reactive

/// Finds a picture's file in memory, on disk or on the web, and decodes it. All who ask for one address share one
/// lookup.
@MainActor
final class PictureFiles {
    typealias File = AnyPublisher<Data, PictureError>

    private static let memoryBudget: Int = 2 << 20
    private static let diskBudget: Int = 128 << 20
    /// After a week a file is downloaded again, and used only if that fails.
    private static let freshness: TimeInterval = 7 * 86_400
    /// How long to stay away after a rate limit that does not say when it ends.
    private nonisolated static let usualPause: TimeInterval = 60
    /// Servers that choose a format would otherwise be free to send AVIF.
    private static let headers: [String: String] = ["Accept": "image/jpeg, image/png, image/webp, image/gif, */*;q=0.1"]

    private let transport: any HTTPTransport
    private let worker: any Worker
    private let scheduler: any Scheduler
    private let disk: DiskCache?
    private let limits: RateLimits
    private var memory: LRUCache<WebAddress, Data> = LRUCache(budget: memoryBudget)
    private var lookups: [WebAddress: File] = [:]

    init(transport: any HTTPTransport, worker: any Worker, scheduler: any Scheduler, cacheFolder: URL?) {
        self.transport = transport
        self.worker = worker
        self.scheduler = scheduler
        disk = cacheFolder.map { DiskCache(folder: $0.appending(path: "pictures"), sizeLimit: Self.diskBudget) }
        limits = RateLimits(cacheFolder: cacheFolder)
    }

    func file(at address: WebAddress, reach: Reach) -> File {
        Deferred { [self] in
            if let data = memory[address] { return Just(data).setFailureType(to: PictureError.self) }
            return lookups[address] ?? beginLookup(for: address, reach: reach)
        }
        .eraseToAnyPublisher()
    }

    func bitmap(for request: PictureRequest) -> AnyPublisher<Bitmap, PictureError> {
        file(at: request.address, reach: request.reach).flatMap { [self] data in decode(data, for: request) }
    }

    private func decode(_ data: Data, for request: PictureRequest) -> AnyPublisher<Bitmap, PictureError> {
        let bitmap = worker.run {
            Result { () throws(PictureError) in try PictureDecoder.decode(data, covering: request.size) }
        }
        return bitmap.catch { [self] error in
            discard(request.address).flatMap { Fail<Bitmap, PictureError>(error: error) }
        }
    }

    /// Drops a file that would not decode, so that trying again asks the server.
    private func discard(_ address: WebAddress) -> AnyPublisher<Void, Never> {
        memory.remove(address)
        return worker.value { [disk] in disk?.removeEntry(for: address.text) }
    }

    private func beginLookup(for address: WebAddress, reach: Reach) -> File {
        let end: () -> Void = { [weak self] in self?.lookups[address] = nil }
        let lookup = worker.value { [disk] in disk?.entry(for: address.text) }
            .flatMap { [self] stored in file(at: address, reach: reach, stored: stored) }
            .handleEvents(
                receiveOutput: { [self] data in
                    remember(data, for: address)
                    end()
                },
                receiveCompletion: { if case .failure = $0 { end() } },
                receiveCancel: end
            )
            .share()
        lookups[address] = lookup
        return lookup
    }

    private func remember(_ data: Data, for address: WebAddress) {
        guard data.count <= Self.memoryBudget else { return }
        memory.insert(data, for: address, cost: data.count)
        memory.trim()
    }

    private func file(at address: WebAddress, reach: Reach, stored: DiskCache.Entry?) -> File {
        guard let stored else { return download(address, reach: reach) }
        let isFresh = abs(scheduler.date.timeIntervalSince(stored.date)) < Self.freshness
        if isFresh { return Just(stored.data).setFailureType(to: PictureError.self) }
        return download(address, reach: reach).replaceError(with: stored.data).setFailureType(to: PictureError.self)
    }

    private func download(_ address: WebAddress, reach: Reach) -> File {
        var request = HTTPRequest(
            address, headers: Self.headers, timeout: .seconds(20), bodyLimit: PictureDecoder.byteLimit)
        request.reach = reach
        return checkPause(of: PictureHost(of: address))
            .flatMap { [transport, request] in
                transport.publisher(for: request)
                    .mapError { $0.kind == .tooLarge ? PictureError.tooManyBytes : .unreachable(reason: $0.message) }
            }
            .flatMap { [self] response in store(response, for: address) }
    }

    private func checkPause(of host: PictureHost) -> AnyPublisher<Void, PictureError> {
        worker.run { [limits, now = scheduler.date] in
            limits.pause(for: host.name, now: now) == nil ? .success(()) : .failure(.refused(status: 429))
        }
    }

    private func store(_ response: HTTPResponse, for address: WebAddress) -> File {
        worker.run { [disk, limits, date = scheduler.date] in
            let asked = response.retryDate(now: date)
            if response.status == 429 || (response.status == 503 && asked != nil) {
                let end = asked ?? date + Self.usualPause
                limits.beginPause(for: PictureHost(of: address).name, until: end, now: date)
            }
            guard response.isSuccess else { return .failure(.refused(status: response.status)) }
            guard PictureFormat(response.body) != nil else { return .failure(.unknownFormat) }
            disk?.store(DiskCache.Entry(data: response.body, date: date), for: address.text)
            return .success(response.body)
        }
    }
}
