import Dispatch
import Feeds
import Glibc
import Reactive
import Synchronization

/// Makes a worker's jobs give way to the keys, the screen and the library's writer when there are too few cores.
struct LowPriorityWorker: Worker {
    /// At this niceness a job gets a tenth of a core that something else wants.
    private nonisolated static let niceness: Int32 = 10

    let base: any Worker

    func run<Value: Sendable, Failure: Error>(
        _ work: @escaping @Sendable () -> Result<Value, Failure>
    ) -> AnyPublisher<Value, Failure> {
        base.run {
            let result = Mutex<Result<Value, Failure>?>(nil)
            let finished = DispatchSemaphore(value: 0)
            // A thread can never take its priority back, so the job asks for one of its own.
            DetachedThread.start {
                nice(Self.niceness)
                let answer = work()
                result.withLock { $0 = answer }
                finished.signal()
            }
            finished.wait()
            return result.withLock { $0 } ?? work()
        }
    }
}
