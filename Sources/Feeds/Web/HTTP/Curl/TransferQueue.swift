import Dispatch
import Reactive

/// Holds requests back until their host has room. libcurl has such a queue, but time spent in it counts as a time-out.
@MainActor
final class TransferQueue {
    typealias Finish = @MainActor (Result<HTTPResponse, HTTPError>) -> Void

    private struct Job {
        let id: Int
        let request: HTTPRequest
        let finish: Finish
    }

    static let limitPerHost: Int = 6
    /// Keeps a refresh of hundreds of feeds well inside the usual 1,024 descriptors.
    static let overallLimit: Int = 128

    private let thread: CurlThread
    private var waiting: [String: [Job]] = [:]
    private var running: [String: [Job]] = [:]
    private var runningCount: Int = 0
    private var lastID: Int = 0

    init(thread: CurlThread) {
        self.thread = thread
    }

    deinit {
        thread.send(.stop)
    }

    func add(_ request: HTTPRequest, finish: @escaping Finish) -> AnyCancellable {
        lastID += 1
        let (id, host) = (lastID, request.address.host)
        waiting[host, default: []].append(Job(id: id, request: request, finish: finish))
        startNext()
        return AnyCancellable { self.cancel(id, host: host) }
    }

    private func cancel(_ id: Int, host: String) {
        if Self.take(id, host: host, from: &running) != nil {
            thread.send(.cancel(id: id))
            freeSlot()
        } else {
            _ = Self.take(id, host: host, from: &waiting)
        }
    }

    private func complete(_ id: Int, host: String, with result: Result<HTTPResponse, HTTPError>) {
        guard let job = Self.take(id, host: host, from: &running) else { return }
        freeSlot()
        job.finish(result)
    }

    private func freeSlot() {
        runningCount -= 1
        startNext()
    }

    /// Starts the job that has waited longest, of those whose host has room.
    private func startNext() {
        guard runningCount < Self.overallLimit else { return }
        let ready = waiting.compactMap { host, jobs in
            running[host, default: []].count < Self.limitPerHost ? jobs.first : nil
        }
        guard let job = ready.min(by: { $0.id < $1.id }) else { return }

        let (id, host) = (job.id, job.request.address.host)
        _ = Self.take(id, host: host, from: &waiting)
        running[host, default: []].append(job)
        runningCount += 1
        let report: CurlMulti.Completion = { [weak self] result in
            DispatchQueue.main.async { [weak self] in self?.complete(id, host: host, with: result) }
        }
        thread.send(.start(id: id, request: job.request, completion: report))
    }

    private static func take(_ id: Int, host: String, from jobs: inout [String: [Job]]) -> Job? {
        guard let index = jobs[host]?.firstIndex(where: { $0.id == id }) else { return nil }
        let job = jobs[host]?.remove(at: index)
        if jobs[host]?.isEmpty == true {
            jobs[host] = nil
        }
        return job
    }
}
