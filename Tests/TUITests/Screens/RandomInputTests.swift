import Providers
import Reactive
import TestSupport
import Testing

@testable import TUI

@MainActor
struct RandomInputTests {
    private static let keys: [Key] =
        Keymap.standard.bindings.flatMap(\.commands).flatMap(\.keys).filter { $0 != .control("c") }
        + ["é", "界", .backspace, .control("w")]

    /// These edit the library, or move on to something else to edit.
    private static let editingKeys: [Key] = ["m", "s", "M", "z", "z", "z", "j", .enter, .escape, "1", "2", "3", "4"]

    @Test(arguments: [1, 2, 3] as [UInt64])
    func nothingCrashesOrIsDrawnOutsideTheWindow(seed: UInt64) async {
        let user = User()
        var random = SeededGenerator(seed: seed)
        if seed == 3 { user.terminal.graphics = Graphics(format: .kitty, showsThumbnails: true) }
        for step in 1...250 {
            act(on: user, using: &random)
            user.wait(.milliseconds(90))
            #expect(overflow(on: user) == nil, "at step \(step):\n\(user.screen)")
            await Task.yield()
        }
        user.resize(width: 120, height: 36)
        #expect(user.sees("newsreel") && user.sees("SAMPLE"))
    }

    @Test(arguments: 1...6 as ClosedRange<UInt64>)
    func everyEditSettlesHoweverTheWorkOverlaps(seed: UInt64) async {
        let workers = SteppedWorkers()
        let user = User(
            width: 100, height: 16, keys: [.tmdb: "good"], makeWorker: workers.add, transport: FaultyNetwork().connect)
        var random = SeededGenerator(seed: seed)
        workers.finish(scheduler: user.scheduler)
        for step in 1...200 {
            // Half of the seeds keep to the editing keys, so that the queue grows long.
            if seed.isMultiple(of: 2) || step.isMultiple(of: 2) {
                user.press(random.pick(Self.editingKeys))
            } else {
                act(on: user, using: &random)
            }
            for _ in 0..<random.number(in: 0...4) { workers.step(using: &random) }
            user.wait(.milliseconds(30))
            #expect(overflow(on: user) == nil, "at step \(step):\n\(user.screen)")
            await Task.yield()
        }
        user.press(.control("c"))
        workers.finish(scheduler: user.scheduler)
        #expect(user.hasQuit, "Quitting waits until every edit has been written.")
    }

    private func act(on user: User, using random: inout SeededGenerator) {
        let size = user.terminal.size
        // A terminal may report the mouse just outside its window.
        let point = Point(x: random.number(in: -1...size.width), y: random.number(in: -1...size.height))
        switch random.number(in: 1...16) {
        case 1:
            let limit = random.pick([4, 30, 160])
            user.resize(width: random.number(in: 1...limit), height: random.number(in: 1...limit / 2))
        case 2: user.send(.input(.click(point)))
        case 3: user.send(.input(.scroll(random.pick([-1, 1]), at: point)))
        case 4: user.send(.input(.paste(random.text(of: ["e", " ", "\n", "\"", "界", "\u{301}"], count: 0...60))))
        default: user.press(random.pick(Self.keys))
        }
    }

    /// What lies outside the window, if anything does.
    private func overflow(on user: User) -> String? {
        let canvas = user.terminal.canvas
        if canvas.size != user.terminal.size { return "the canvas" }
        if let cursor = canvas.cursor, !canvas.bounds.contains(cursor) { return "the cursor" }
        if user.terminal.sprites.contains(where: { $0.area.intersection(canvas.bounds) != $0.area }) {
            return "a picture"
        }
        let widths = (0..<canvas.size.height).map { canvas.cells(inRow: $0).reduce(0) { $0 + $1.glyph.width } }
        return widths.allSatisfy { $0 == canvas.size.width } ? nil : "half of a wide character"
    }
}
