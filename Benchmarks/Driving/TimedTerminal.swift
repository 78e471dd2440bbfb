import Reactive
import TestSupport

/// A program in a pseudo-terminal. `PseudoTerminal` looks every 5 ms, which is longer than most of what is timed here.
/// This blocks on the device, notes when bytes come, and emulates them only once the program has fallen quiet.
@MainActor
final class TimedTerminal {
    /// Output with no pause in it, and when its last byte came.
    private struct Paint {
        var bytes: [UInt8]
        var end: ContinuousClock.Instant
    }

    private static let size: (columns: Int, rows: Int) = (120, 36)
    private static let pauseBetweenPaints: Duration = .milliseconds(1)
    private static let quiet: Duration = .milliseconds(20)
    /// A program that never falls quiet is still looked at this often.
    private static let longestBurst: Duration = .milliseconds(250)
    /// Nothing more is expected of a key after this long without output.
    private static let settling: Duration = .milliseconds(150)
    private static let patience: Duration = .seconds(60)

    let process: ChildProcess
    private(set) var screen: ScreenEmulator = ScreenEmulator(columns: size.columns, rows: size.rows)
    private let device: TerminalDevice
    /// The launch, or the latest keys.
    private var start: ContinuousClock.Instant

    init(command: [String], environment: [String: String]) throws {
        device = try TerminalDevice()
        device.resize(columns: Self.size.columns, rows: Self.size.rows)
        start = .now
        process = try ChildProcess(
            command: command, environment: environment, streams: [device.path, device.path, device.path])
    }

    func send(_ keys: String) {
        start = .now
        _ = device.write(Array(keys.utf8))
    }

    /// From the launch or the latest keys to the end of the first paint that reaches the goal.
    @discardableResult
    func time(until goal: String, _ isReached: (ScreenEmulator) -> Bool) throws -> Duration {
        while start.duration(to: .now) < Self.patience, process.status == nil {
            var end: ContinuousClock.Instant?
            for paint in burst(within: .milliseconds(100)) {
                screen.receive(paint.bytes)
                if end == nil, isReached(screen) { end = paint.end }
            }
            if let end { return end - start }
        }
        let cause = process.status.map { "The program ended with status \($0)" } ?? "Time ran out"
        throw ProgramError("\(cause) while waiting until \(goal). The screen:\n\(screen.text)")
    }

    @discardableResult
    func time(untilShowing text: String) throws -> Duration {
        try time(until: "“\(text)” shows") { $0.text.contains(text) }
    }

    /// From the latest keys to the last byte before a quiet, for a change that is only one of colour.
    func timeUntilQuiet() throws -> Duration {
        let paints = burst(within: Self.patience)
        guard let last = paints.last else { throw ProgramError("A key painted nothing. The screen:\n\(screen.text)") }
        screen.receive(paints.flatMap(\.bytes))
        return last.end - start
    }

    /// From the latest keys to the paint after which a part of the screen stays as it is. If that part never changes,
    /// this is the first paint.
    func time(untilSettled part: (ScreenEmulator) -> some Equatable) throws -> Duration {
        var settled: ContinuousClock.Instant?
        while case let paints = burst(within: settled == nil ? Self.patience : Self.settling), !paints.isEmpty {
            guard start.duration(to: .now) < Self.patience else { throw ProgramError("The screen never settled.") }
            for paint in paints {
                let before = part(screen)
                screen.receive(paint.bytes)
                if settled == nil || part(screen) != before { settled = paint.end }
            }
        }
        guard let settled else { throw ProgramError("A key painted nothing. The screen:\n\(screen.text)") }
        return settled - start
    }

    /// Lets the program run, and keeps up with what it paints.
    func pass(_ duration: Duration) {
        let end = ContinuousClock.now + duration
        while ContinuousClock.now < end {
            screen.receive(burst(within: end - .now).flatMap(\.bytes))
        }
    }

    private func burst(within timeout: Duration) -> [Paint] {
        var paints: [Paint] = []
        while device.awaitOutput(within: paints.isEmpty ? timeout : Self.quiet) {
            let paint = Paint(bytes: device.read(), end: .now)
            if let last = paints.indices.last, paint.end - paints[last].end < Self.pauseBetweenPaints {
                paints[last].bytes += paint.bytes
                paints[last].end = paint.end
            } else {
                paints.append(paint)
            }
            if paint.end - paints[0].end > Self.longestBurst { break }
        }
        return paints
    }
}
