import CMainLoop
import Foundation
import Reactive

/// A client of `Reactive` that ends in the loop which its argument names. It drops a subscription in each kind of
/// place, and prints when that was cancelled.
@main
@MainActor
enum LoopClient {
    private static let subject: PassthroughSubject<Int, Never> = PassthroughSubject()

    static func main() {
        drop(in: "main")
        DispatchQueue.main.async {
            drop(in: "block")
            MainScheduler().schedule(after: .milliseconds(1)) {
                drop(in: "timer")
                Task {
                    drop(in: "task")
                    dropOnAnotherThread()
                }
            }
        }
        switch CommandLine.arguments.last {
        case "RunLoop": RunLoop.main.run()
        case "dispatchMain": dispatchMain()
        default: main_loop_run()
        }
    }

    private static func drop(in place: String) {
        var isCancelled = false
        _ = subject.handleEvents(receiveCancel: { isCancelled = true }).sink { _ in }
        print("\(place): \(isCancelled ? "at once" : "late")")
    }

    private static func dropOnAnotherThread() {
        let publisher = subject.handleEvents(receiveCancel: {
            dispatchPrecondition(condition: .onQueue(.main))
            print("thread: on the main queue")
            exit(EXIT_SUCCESS)
        })
        // The count is kept by hand, so that the last release is surely the other thread's.
        let token = Unmanaged.passRetained(publisher.sink { _ in })
        DispatchQueue.main.async {
            Thread.detachNewThread { token.release() }
        }
    }
}
