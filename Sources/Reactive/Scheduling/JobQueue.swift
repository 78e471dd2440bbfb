/// A scheduler's waiting jobs, ordered by deadline and then by arrival.
@MainActor
final class JobQueue {
    @MainActor
    final class Job: Cancellable {
        let deadline: Duration
        fileprivate var work: (@MainActor () -> Void)?
        private weak var queue: JobQueue?

        fileprivate init(deadline: Duration, queue: JobQueue, work: @escaping @MainActor () -> Void) {
            self.deadline = deadline
            self.queue = queue
            self.work = work
        }

        func run() {
            let work = work
            self.work = nil
            work?()
        }

        func cancel() {
            guard let work else { return }
            self.work = nil
            queue?.remove(self)
            extendLifetime(work)
        }
    }

    /// Runs when a cancel has changed which job is next.
    var onNextCancelled: (() -> Void)?

    /// The jobs are in a slice, because that gives up its first element in constant time.
    private var jobs: ArraySlice<Job> = []

    var nextDeadline: Duration? { jobs.first?.deadline }

    func add(at deadline: Duration, _ work: @escaping @MainActor () -> Void) -> Job {
        let job = Job(deadline: deadline, queue: self, work: work)
        let position = jobs.lastIndex { $0.deadline <= deadline }.map { $0 + 1 } ?? jobs.startIndex
        jobs.insert(job, at: position)
        return job
    }

    func popNext(dueBy time: Duration) -> Job? {
        guard let nextDeadline, nextDeadline <= time else { return nil }
        return jobs.popFirst()
    }

    private func remove(_ job: Job) {
        if jobs.first === job {
            jobs.removeFirst()
            let handler = onNextCancelled
            handler?()
        } else if let position = jobs.lastIndex(where: { $0 === job }) {
            jobs.remove(at: position)
        }
    }
}
