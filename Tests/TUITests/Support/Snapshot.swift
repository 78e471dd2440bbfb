import Foundation
import Testing

/// Compares a screen with its file in `Snapshots`. With `RECORD=1` the file is rewritten instead, and the test fails.
func expectSnapshot(_ screen: String, named name: String, at location: SourceLocation = #_sourceLocation) throws {
    let tests = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
    let file = tests.appendingPathComponent("Snapshots/\(name).txt")
    guard ProcessInfo.processInfo.environment["RECORD"] != "1" else {
        try (screen + "\n").write(to: file, atomically: true, encoding: .utf8)
        Issue.record("Recorded \(name). Look at it, then run again without RECORD.", sourceLocation: location)
        return
    }
    if try String(contentsOf: file, encoding: .utf8) != screen + "\n" {
        Issue.record("The screen differs from \(name).txt:\n\(screen)", sourceLocation: location)
    }
}
