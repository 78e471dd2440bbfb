import Dispatch
import Reactive

/// Holds requests back until their host has room. libcurl has such a queue, but time spent in it counts as a time-out.
///
/// A transfer that outgrows the budget is dropped, and sent again once there is room for the most that it may take.
/// Pausing it would run down its time, and leave libcurl to hoard what went on arriving.
@MainActor
final class TransferQueue {
    typealias Finish = @MainActor (Result<Attempt.Reply, HTTPError>) -> Void

    private struct Job {
        let id: Int
        var attempt: Attempt
        let finish: Finish

        var host: String { attempt.request.address.host }
    }

    static let limitPerHost: Int = 6
    /// Keeps a refresh of hundreds of feeds well inside the usual 1,024 descriptors.
    static let overallLimit: Int = 128

    private let thread: CurlThread
    private let byteLimit: Int
    private var waiting: [String: [Job]] = [:]
    private var running: [String: [Job]] = [:]
    /// Those of the running jobs that wait for room in the budget, oldest first.
    private var crowdedOut: [Job] = []
    private var runningCount: Int = 0
    private var lastID: Int = 0
    private lazy var budget: ByteBudget = ByteBudget(limit: byteLimit) { [weak self] in
        DispatchQueue.main.async { [weak self] in self?.restartCrowdedOut() }
    }

    init(thread: CurlThread, byteLimit: Int = 64 << 20) {
        self.thread = thread
        self.byteLimit = byteLimit
    }

    deinit {
        thread.send(.stop)
    }

    func add(_ attempt: Attempt, finish: @escaping Finish) -> AnyCancellable {
        lastID += 1
        let job = Job(id: lastID, attempt: attempt, finish: finish)
        let (id, host) = (job.id, job.host)
        waiting[host, default: []].append(job)
        startNext()
        return AnyCancellable { self.cancel(id, host: host) }
    }

    private func cancel(_ id: Int, host: String) {
        if Self.take(id, host: host, from: &running) != nil {
            thread.send(.cancel(id: id))
            crowdedOut.removeAll { $0.id == id }
            freeSlot()
            restartCrowdedOut()
        } else {
            _ = Self.take(id, host: host, from: &waiting)
        }
    }

    private func complete(_ id: Int, host: String, with outcome: Attempt.Outcome) {
        guard var job = Self.take(id, host: host, from: &running) else { return }
        switch outcome {
        case .ended(let result):
            freeSlot()
            job.finish(result)
        case .again(let attempt):
            job.attempt = attempt
            running[host, default: []].append(job)
            send(job, share: budget.makeShare())
        case .crowdedOut:
            running[host, default: []].append(job)
            crowdedOut.append(job)
            restartCrowdedOut()
        }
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

        _ = Self.take(job.id, host: job.host, from: &waiting)
        running[job.host, default: []].append(job)
        runningCount += 1
        send(job, share: budget.makeShare())
    }

    private func restartCrowdedOut() {
        while let job = crowdedOut.first {
            let share = budget.makeShare()
            guard share.grow(to: job.attempt.request.bodyLimit) else { return }
            crowdedOut.removeFirst()
            send(job, share: share)
        }
    }

    private func send(_ job: Job, share: ByteBudget.Share) {
        let (id, host) = (job.id, job.host)
        let report: CurlMulti.Completion = { [weak self] outcome in
            DispatchQueue.main.async { [weak self] in self?.complete(id, host: host, with: outcome) }
        }
        thread.send(.start(id: id, attempt: job.attempt, share: share, completion: report))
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
