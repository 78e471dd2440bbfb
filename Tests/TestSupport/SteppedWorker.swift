import Reactive

/// A serial worker whose jobs wait until the test runs them, so that work overlaps as it does on real threads.
package final class SteppedWorker: Worker {
    /// Does the work, and returns the delivery of its result.
    private typealias Job = @MainActor () -> (@MainActor () -> Void)?

    private var jobs: [Job] = []
    private var delivery: (@MainActor () -> Void)?

    package init() {}

    package var isIdle: Bool { jobs.isEmpty && delivery == nil }

    package func run<Value: Sendable, Failure: Error>(
        _ work: @escaping @Sendable () -> Result<Value, Failure>
    ) -> AnyPublisher<Value, Failure> {
        Single { [self] promise in
            var isCancelled = false
            jobs.append {
                guard !isCancelled else { return nil }
                let result = work()
                return { promise(result) }
            }
            return AnyCancellable { isCancelled = true }
        }
        .eraseToAnyPublisher()
    }

    /// Runs the next job, or delivers the result of the last. A real result is on its way for a while too.
    package func step() {
        if let deliver = delivery {
            delivery = nil
            deliver()
        } else if !jobs.isEmpty {
            let job = jobs.removeFirst()
            delivery = job()
        }
    }

    package func finish() {
        while !isIdle { step() }
    }
}

/// The workers of one application, for a test that interleaves them at random.
@MainActor
package final class SteppedWorkers {
    private var workers: [SteppedWorker] = []

    package init() {}

    package func add() -> any Worker {
        let worker = SteppedWorker()
        workers.append(worker)
        return worker
    }

    /// Steps one of the workers that have something to do.
    package func step(using random: inout SeededGenerator) {
        workers.filter { !$0.isIdle }.randomElement(using: &random)?.step()
    }

    /// Runs all that is waiting and all that it leads to, without moving the clock.
    package func finish(scheduler: TestScheduler) {
        scheduler.advance()
        while let busy = workers.first(where: { !$0.isIdle }) {
            busy.finish()
            scheduler.advance()
        }
    }
}
