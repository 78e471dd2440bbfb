import Dispatch
import Glibc

/// A thread for work that blocks for too long to be given one of Dispatch's. Foundation's `Thread` would link ICU.
package final class DetachedThread {
    private let body: @Sendable () -> Void

    private init(body: @escaping @Sendable () -> Void) {
        self.body = body
    }

    package static func start(_ body: @escaping @Sendable () -> Void) {
        let context = Unmanaged.passRetained(DetachedThread(body: body))
        var thread = pthread_t()
        guard pthread_create(&thread, nil, { DetachedThread.run($0) }, context.toOpaque()) == 0 else {
            // The system has no thread to spare, and Dispatch waits until it has.
            context.release()
            return DispatchQueue.global().async(execute: body)
        }
        pthread_detach(thread)
    }

    private static func run(_ context: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
        guard let context else { return nil }
        Unmanaged<DetachedThread>.fromOpaque(context).takeRetainedValue().body()
        return nil
    }
}
