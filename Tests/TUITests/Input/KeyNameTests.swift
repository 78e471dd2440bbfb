import Testing

@testable import TUI

@MainActor
struct KeyNameTests {
    private static let spellings: [(key: Key, names: [String])] = [
        (.function(5), ["F5", "f5", "<F5>"]), (.function(12), ["F12"]),
        (.alt("x"), ["Alt-x", "Alt-X", "alt+x", "M-x", "<A-x>", "Meta-x", "Option-x"]),
        (.alt("X"), ["Alt-Shift-X", "Shift+Alt+x"]), (.alt(.control("x")), ["Alt-Ctrl-X", "Ctrl-Alt-x", "C-M-x"]),
        (.alt("+"), ["Alt-+", "Alt++"]), (.alt("-"), ["Alt--"]), (.alt(","), ["Alt-Comma", "Alt-,"]),
        (.alt("é"), ["Alt-é"]), (.alt(.enter), ["Alt-Enter"]), (.alt(.left), ["Alt-Left", "Alt-←"]),
        (.alt(.function(1)), ["Alt-F1"]),
    ]

    @Test func functionKeysAndAltAreReadAsPeopleSpellThemAndWrittenOneWay() {
        for (key, names) in Self.spellings {
            #expect(names.filter { Key(name: $0) != key } == [])
            #expect(key.name == names.first)
        }
    }

    @Test(arguments: ["F0", "F13", "F05", "Alt", "Alt-", "Alt-xx", "Alt-Alt-x", "Ctrl-Alt-1", "Ctrl-F5"])
    func aNameOfNoKeyIsRefused(name: String) {
        #expect(Key(name: name) == nil)
    }

    @Test func aBoundFunctionKeyOrAltKeyWorksEvenWhileTyping() throws {
        let user = User(keymap: try Keymap.standard.rebinding("add_source", to: "F2").rebinding("back", to: "Alt-q"))
        user.wait()
        user.press(.function(2))
        #expect(user.sees("Add a source") && user.sees("Alt-q close"))
        user.press(.alt("q"))
        #expect(!user.sees("Add a source"))
    }
}
