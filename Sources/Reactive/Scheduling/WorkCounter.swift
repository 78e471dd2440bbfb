/// Counts the work that is under way, for whoever has to wait until there is none.
@MainActor
package final class WorkCounter {
    private struct CountedWorker: Worker {
        let base: any Worker
        let counter: WorkCounter

        func run<Value: Sendable, Failure: Error>(
            _ work: @escaping @Sendable () -> Result<Value, Failure>
        ) -> AnyPublisher<Value, Failure> {
            counter.track(base.run(work))
        }
    }

    private let count: CurrentValueSubject<Int, Never> = CurrentValueSubject(0)

    package init() {}

    package var isBusy: AnyPublisher<Bool, Never> { count.map { $0 > 0 } }

    /// Counts a publisher from its subscription until it completes or is cancelled.
    package func track<Value, Failure>(_ work: AnyPublisher<Value, Failure>) -> AnyPublisher<Value, Failure> {
        work.handleEvents(
            receiveSubscription: { [count] _ in count.value += 1 },
            receiveCompletion: { [count] _ in count.value -= 1 },
            receiveCancel: { [count] in count.value -= 1 })
    }

    /// Returns a worker that counts each job, and hands it to the one given.
    package func trackJobs(of worker: any Worker) -> any Worker {
        CountedWorker(base: worker, counter: self)
    }
}
