import Foundation
import TestSupport
import Testing

@MainActor
struct MainLoopTests {
    @Test(arguments: ["newsreel", "RunLoop", "dispatchMain"])
    func droppingASubscriptionCancelsIt(loop: String) async throws {
        let client = URL(filePath: Program.path).deletingLastPathComponent().appending(path: "LoopClient")
        let outcome = try await Program.run([loop], executable: client.path)
        #expect(outcome.status == 0)
        #expect(
            outcome.output == """
                main: at once
                block: at once
                timer: at once
                task: at once
                thread: on the main queue

                """)
    }
}
