import Synchronization

/// A request that a query on another thread should stop.
final class Interruption: Sendable {
    private let flag: Atomic<Bool> = Atomic(false)

    var isRequested: Bool {
        flag.load(ordering: .relaxed)
    }

    func request() {
        flag.store(true, ordering: .relaxed)
    }
}
