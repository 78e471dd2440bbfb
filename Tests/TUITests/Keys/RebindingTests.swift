import Feeds
import Providers
import Testing

@testable import TUI

@MainActor
struct RebindingTests {
    @Test func aBindingReplacesTheKeysEverywhere() throws {
        let reader = Reader(keymap: try Keymap.standard.rebinding("save", to: "b").rebinding("undo", to: "Ctrl-Y"))
        reader.wait()
        #expect(reader.sees("b save"))
        reader.press("s")
        #expect(!reader.sees("★"))
        reader.press("b")
        #expect(reader.sees("★") && reader.sees("Press ^Y to undo."))
        reader.press(.control("y"))
        reader.click("Saved")
        reader.wait()
        #expect(reader.sees("Nothing saved yet. Press b on any story."))
        reader.press("?")
        #expect(reader.sees("these keys") && !reader.sees(" s save"))
    }

    @Test func aCommandWithNoKeyIsNeverOffered() throws {
        let reader = Reader(keymap: try Keymap.standard.rebinding("save", to: "none"))
        reader.wait()
        #expect(!reader.sees(" save "))
        reader.click("Saved")
        reader.wait()
        #expect(reader.sees("Nothing saved yet.") && !reader.sees("Press"))
    }

    @Test func anAlertAndTheHelpNameTheBoundKeys() throws {
        let keymap = try Keymap.standard.rebinding("refresh", to: "R").rebinding("back", to: "Ctrl-G")
        var frame = Frame(size: Size(width: 80, height: 24), now: .distantPast)
        Alert(error: ServiceError(.timedOut, service: .tmdb), offers: [(.refresh, "try again")], keymap: keymap)
            .draw(in: frame.canvas.bounds, on: &frame)
        #expect(frame.canvas.text.contains("R try again"))

        let reader = Reader(keymap: keymap)
        reader.wait()
        reader.press("?", .escape)
        #expect(reader.screen.split(separator: "\n").contains { $0.contains(" R ") && $0.contains("refresh") })
        #expect(reader.sees("^G close"))
    }

    @Test func keysAreReadAsPeopleSpellThem() {
        let spellings: [(Key?, [String])] = [
            (.control("d"), ["Ctrl-D", "ctrl+d", "^D", "^d", "C-d", "<C-d>", "Control-D"]),
            (.pageDown, ["PgDn", "pagedown", "Page_Down"]), (.down, ["DOWN", "↓"]), ("J", ["J", "Shift-j", "'J'"]),
            (.tab, ["Tab", "Ctrl-I"]), (.backTab, ["shift+tab"]), ("#", ["hash", "\"#\""]), ("^", ["^"]), ("é", ["é"]),
            (nil, ["", "gg", "F5", "Ctrl-1", "Alt-x", "Ctrl-é"]),
        ]
        for (key, names) in spellings {
            #expect(names.filter { Key(name: $0) != key }.isEmpty)
        }
    }

    @Test func theStandardKeymapCanBeWrittenAndReadBack() {
        let keymap = Keymap.standard
        #expect(keymap.bindings.flatMap(\.commands).flatMap(\.keys).allSatisfy { Key(name: $0.name) == $0 })
        #expect(Set(keymap.commandNames).count == keymap.commandNames.count)
        #expect(keymap.validationErrors.isEmpty)
    }

    @Test func onlyARunOfDigitsIsShownAsARange() {
        #expect(([Key](["1", "2", "3"])).label == "1–3")
        #expect(([Key](["1", "b", "3"])).label == "1 b 3")
    }
}
