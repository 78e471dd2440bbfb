import Glibc
import Reactive

/// Runs the built program in a terminal of its own, and shows what a person would see there.
@MainActor
package final class PseudoTerminal {
    /// The kernel ignores ^Z in a program that has no shell to return to.
    private static let jobControlScript: String = """
        "$@"; status=$?
        while [ $status = \(128 + SIGTSTP) ]; do echo Suspended; read line; fg >/dev/null; status=$?; done
        exit $status
        """

    package let home: TemporaryHome
    /// As of the latest wait.
    package private(set) var screen: ScreenEmulator

    private let child: ChildProcess
    private let device: TerminalDevice
    private let originalSettings: [tcflag_t]
    private var received: [UInt8] = []
    private var unsent: [UInt8] = []

    /// With job control, a suspended program leaves "Suspended" on the screen, and Enter stands for `fg`.
    package init(
        _ arguments: [String] = [], _ environment: [String: String] = [:], columns: Int = 80, rows: Int = 24,
        home: TemporaryHome? = nil, hasJobControl: Bool = false, executable: String = Program.path
    ) throws {
        self.home = try home ?? TemporaryHome()
        screen = ScreenEmulator(columns: columns, rows: rows)
        device = try TerminalDevice()
        device.resize(columns: columns, rows: rows)
        originalSettings = device.settings

        let shell = hasJobControl ? ["/bin/sh", "-mc", Self.jobControlScript, "sh"] : []
        child = try ChildProcess(
            command: shell + [executable] + arguments, environment: self.home.environment(adding: environment),
            streams: [device.path, device.path, device.path])
    }

    /// The rows of the screen, without their trailing spaces.
    package var text: String { screen.text }

    package var processID: pid_t { child.id }

    /// Everything that the program has written, escape sequences and all.
    package var transcript: String { String(decoding: received, as: UTF8.self) }

    package var hasOriginalSettings: Bool { device.settings == originalSettings }

    /// Whether termios, the screen, the cursor and the reporting modes are as the program found them.
    package var isRestored: Bool { hasOriginalSettings && screen.hasInitialModes }

    package func send(_ text: String) {
        unsent += text.utf8
        exchange()
    }

    package func press(_ keystrokes: Keystroke...) {
        send(keystrokes.map(\.text).joined())
    }

    package func resize(columns: Int, rows: Int) {
        exchange()
        screen.resize(columns: columns, rows: rows)
        device.resize(columns: columns, rows: rows)
    }

    /// Signals whatever is in the foreground.
    package func signal(_ number: Int32) {
        guard child.status == nil else { return }
        kill(-(device.foregroundGroup ?? child.id), number)
    }

    /// Takes no more of the program's output, as a connection that has stalled does.
    package func stopOutput() {
        device.stopOutput()
    }

    /// Closes the terminal under the program, as a dropped connection does.
    package func hangUp() {
        device.hangUp()
    }

    package func wait(for text: String, timeout: Duration = .seconds(10)) async throws {
        try await wait(until: "“\(text)” shows", timeout: timeout) { $0.text.contains(text) }
    }

    package func wait(forAbsenceOf text: String, timeout: Duration = .seconds(10)) async throws {
        try await wait(until: "“\(text)” is gone", timeout: timeout) { !$0.text.contains(text) }
    }

    /// Throws, quoting the screen, if time runs out or the program ends first.
    package func wait(
        until goal: String, timeout: Duration = .seconds(10), _ isReached: (PseudoTerminal) -> Bool
    ) async throws {
        var wasReached = false
        _ = try await becomesTrue(within: timeout) {
            let hasEnded = child.status != nil
            exchange()
            wasReached = isReached(self)
            return wasReached || hasEnded
        }
        if wasReached { return }
        let cause = child.status.map { "The program ended with status \($0)" } ?? "Time ran out"
        throw ProgramError("\(cause) while waiting until \(goal). The screen:\n\(text)")
    }

    /// The exit code, or 128 plus the signal that ended the program.
    @discardableResult
    package func waitForExit(timeout: Duration = .seconds(10)) async throws -> Int32 {
        try await wait(until: "the program ends", timeout: timeout) { $0.child.status != nil }
        exchange()
        return child.status ?? -1
    }

    private func exchange() {
        if !unsent.isEmpty { unsent.removeFirst(device.write(unsent)) }
        let bytes = device.read()
        received += bytes
        screen.receive(bytes)
    }
}
