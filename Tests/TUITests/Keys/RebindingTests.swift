import Feeds
import Providers
import Testing

@testable import TUI

@MainActor
struct RebindingTests {
    @Test func aBindingReplacesTheKeysEverywhere() throws {
        let user = User(keymap: try Keymap.standard.rebinding("save", to: "b").rebinding("undo", to: "Ctrl-Y"))
        user.wait()
        #expect(user.sees("b save"))
        user.press("s")
        #expect(!user.sees("★"))
        user.press("b")
        #expect(user.sees("★") && user.sees("Press ^Y to undo."))
        user.press(.control("y"))
        user.press(.left)
        user.wait()
        #expect(user.sees("Nothing saved yet. Press b on any story."))
        user.press("?")
        #expect(user.sees("Keys for this screen") && !user.sees(" s save"))
    }

    @Test func aCommandWithNoKeyIsNeverOffered() throws {
        let user = User(keymap: try Keymap.standard.rebinding("save", to: "none"))
        user.wait()
        #expect(!user.sees(" save "))
        user.press(.left)
        user.wait()
        #expect(user.sees("Nothing saved yet.") && !user.sees("on any story"))
    }

    @Test func anAlertAndTheHelpNameTheBoundKeys() throws {
        let keymap = try Keymap.standard.rebinding("refresh", to: "R").rebinding("back", to: "Ctrl-G")
        var frame = Frame(size: Size(width: 80, height: 24), now: .distantPast)
        Alert(error: ServiceError(.timedOut, service: .tmdb), offers: [(.refresh, "try again")], keymap: keymap)
            .draw(in: frame.canvas.bounds, on: &frame)
        #expect(frame.canvas.text.contains("R try again"))

        let user = User(keymap: keymap)
        user.wait()
        user.press("?", .escape)
        #expect(user.screen.split(separator: "\n").contains { $0.contains(" R ") && $0.contains("refresh") })
        #expect(user.sees("^G close"))
    }

    @Test func keysAreReadAsPeopleSpellThem() {
        let spellings: [(Key?, [String])] = [
            (.control("d"), ["Ctrl-D", "ctrl+d", "^D", "^d", "C-d", "<C-d>", "Control-D"]),
            (.pageDown, ["PgDn", "pagedown", "Page_Down"]), (.down, ["DOWN", "↓"]), ("J", ["J", "Shift-j", "'J'"]),
            (.tab, ["Tab", "Ctrl-I"]), (.backTab, ["shift+tab"]), ("#", ["hash", "\"#\""]), ("^", ["^"]), ("é", ["é"]),
            (nil, ["", "gg", "F13", "Ctrl-1", "Ctrl-é"]),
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
