import Foundation
import TestSupport
import Testing

@MainActor
struct UnixMannersTests {
    @Test(arguments: [("--help", "Usage: newsreel"), ("--version", "newsreel 0.")])
    func helpAndVersionNeedNoSettings(flag: String, text: String) async throws {
        let outcome = try await Program.run([flag, "--config", "missing.ini"])
        #expect(outcome.status == 0)
        #expect(outcome.output.contains(text))
    }

    @Test func wrongUsageExitsWithTwo() async throws {
        let outcome = try await Program.run(["movies", "--limt", "3"])
        #expect(outcome.status == 2)
        #expect(outcome.output.isEmpty)
        #expect(
            outcome.errors == """
                newsreel: There is no option --limt. Did you mean --limit?
                  See newsreel movies --help.

                """)
    }

    @Test func theApplicationNeedsATerminal() async throws {
        let outcome = try await Program.run(["--demo"])
        #expect(outcome.status == 1)
        #expect(outcome.output.isEmpty)
        #expect(outcome.errors.contains("not a terminal"))
    }

    /// The loop ends once the reader has gone, so the program is sure to meet a closed pipe.
    @Test(arguments: ["trap - PIPE", ":"])
    func aClosedPipeEndsQuietly(disposition: String) async throws {
        let script = "{ trap '' PIPE; while echo 2>/dev/null; do :; done; \(disposition); \"$0\" --help; } | head -1"
        let outcome = try await Program.run(["-c", script, Program.path], executable: "/bin/sh")
        #expect(outcome.errors.isEmpty)
    }

    @Test func aFullDiskIsAFailure() async throws {
        let script = "\"$0\" --demo articles >/dev/full"
        let outcome = try await Program.run(["-c", script, Program.path], executable: "/bin/sh")
        #expect(outcome.status == 1)
        #expect(outcome.errors.contains("No space left on device"))
    }

    /// With no key set, nothing would be sent even if the value were accepted.
    @Test func aReplayServerMustBeOnLoopback() async throws {
        let outcome = try await Program.run(["articles"], ["NEWSREEL_REPLAY": "http://replay.invalid"])
        #expect(outcome.status == 1)
        #expect(outcome.errors.contains("NEWSREEL_REPLAY must be a loopback address"))
    }
}
