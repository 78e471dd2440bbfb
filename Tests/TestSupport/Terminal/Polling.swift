/// Whether the condition came true in time. Another process runs on the real clock, so this does too.
@MainActor
func becomesTrue(within timeout: Duration, _ condition: () -> Bool) async throws -> Bool {
    // Counting pauses leaves out the time for which other tests hold the main actor.
    let pause = Duration.milliseconds(5)
    for _ in 0..<Int(timeout / pause) {
        if condition() { return true }
        try await Task.sleep(for: pause)
    }
    return condition()
}
