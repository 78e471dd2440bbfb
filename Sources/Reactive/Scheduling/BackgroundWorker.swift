import Dispatch

/// A worker that runs jobs on other threads, starting them in the order they were demanded.
public final class BackgroundWorker: Worker {
    /// Does the work, and returns what is left to do on the main actor.
    private typealias Work = @Sendable () -> @MainActor () -> Void

    @MainActor
    private final class Job: Cancellable {
        private(set) var work: Work?

        init(work: @escaping Work) {
            self.work = work
        }

        func cancel() {
            work = nil
        }
    }

    /// Dispatch gives a busy serial queue a thread of its own. Concurrent queues share one for each core, so a short
    /// job there would wait for other workers' long ones.
    private var idleQueues: [DispatchQueue]
    /// Jobs wait on the main actor, so cancelling one takes no lock.
    private var waiting: Queue<Job> = Queue()

    /// Makes a worker that runs `concurrency` jobs at once. With one, jobs also answer in order.
    public init(label: String, concurrency: Int = 1) {
        precondition(concurrency > 0, "A worker needs a concurrency of at least one")
        idleQueues = (1...concurrency).map { _ in DispatchQueue(label: label) }
    }

    public func run<Value: Sendable, Failure: Error>(
        _ work: @escaping @Sendable () -> Result<Value, Failure>
    ) -> AnyPublisher<Value, Failure> {
        Single { promise in
            let job = Job {
                let result = work()
                return { promise(result) }
            }
            self.waiting.append(job)
            self.startWaitingJobs()
            return job
        }
        .eraseToAnyPublisher()
    }

    private func startWaitingJobs() {
        while !idleQueues.isEmpty, let job = waiting.popFirst() {
            guard let work = job.work else { continue }
            start(work, on: idleQueues.removeLast())
        }
    }

    private func start(_ work: @escaping Work, on queue: DispatchQueue) {
        queue.async { @Sendable in
            let answer = work()
            DispatchQueue.main.async {
                self.idleQueues.append(queue)
                self.startWaitingJobs()
                answer()
            }
        }
    }
}
