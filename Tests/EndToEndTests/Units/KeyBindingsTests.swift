import Foundation
import Testing
import ViewModels

@testable import newsreel

struct KeyBindingsTests {
    private static let mistakes: [(lines: String, message: String)] = [
        ("svae = b", "line 2: There is no such command or setting. Did you mean save?"),
        ("b = save", "line 2: The command comes first, as in down = j."),
        ("Undo u", "line 2: Write a setting as undo = value."),
        ("down = Donw", "line 2: down is given a key that is not known. Did you mean Down?"),
        ("save = #", "line 2: save takes keys, or none. For # and ; write Hash and Semicolon."),
        ("save = b\nsave = B", "line 3: save has other keys on line 2. Put them all on one line."),
        ("\nsave = y", "line 3: y is the key of both save and copy_link. Give one of them another key, or none."),
        ("back = b", "line 2: back needs a key that also works while typing, such as Esc."),
        ("quit = none\nleave = none", "line 3: Either leave or quit needs a key."),
        ("[other]\nsave = b", "line 3: save is a command. To give it keys, put it under [keys]."),
        (
            "accent = cyna",
            "line 2: accent takes a name such as cyan or bright-green, a number from 0 to 255, or #rrggbb. Did you mean cyan?"
        ),
    ]

    @Test(arguments: [
        "[keys]\nsave = y Ctrl-S\ncopy_link = s",
        "[ Key Bindings ]\r\nSAVE: \"y\", ^s # mine\r\ntmdb = Ab12\r\nCopy Link = 's'",
        "[KEYS]\ncopy-link=s\nsave=y,<C-s>,y",
    ])
    func commandsCanSwapKeys(text: String) throws {
        let keys = keys(in: try SettingsFile(text: text, path: "config.ini"))
        #expect(keys["save"] == ["y", "Ctrl-S"] && keys["copy_link"] == ["s"] && keys["undo"] == ["z"])
    }

    @Test(arguments: mistakes)
    func namesTheLineOfAMistake(lines: String, message: String) {
        #expect(throws: Failure(["The settings in config.ini need mending.", message])) {
            try SettingsFile(text: "[keys]\n" + lines, path: "config.ini")
        }
    }

    @Test(arguments: [("Bright Green", "bright-green"), ("6", "cyan"), ("208", "208"), ("#FF8700 # warm", "208")])
    func readsAColour(typed: String, colour: String) throws {
        #expect(try SettingsFile(text: "accent = \(typed)", path: "config.ini").values == [.accent: colour])
    }

    @Test func thePrintedDefaultChangesNothingWithOrWithoutItsCommentMarks() throws {
        #expect(try SettingsFile(text: DefaultSettings.text, path: "config.ini").values.isEmpty)

        let lines = DefaultSettings.text.split(separator: "\n").map { $0.hasPrefix("# ") ? $0 : $0.trimmingPrefix("#") }
        let file = try SettingsFile(text: lines.joined(separator: "\n"), path: "config.ini")
        let settings = try Settings(environment: [:], file: file)
        #expect(Setting.all.allSatisfy { settings[$0] == $0.defaultValue })
        #expect(keys(in: file) == keys(in: SettingsFile()))
        #expect(settings.intervals == PollingIntervals())
        #expect(keys(in: file).keys.allSatisfy { Setting.named($0) == nil })
    }

    private func keys(in file: SettingsFile) -> [String: [String]] {
        Dictionary(
            uniqueKeysWithValues: file.keymap.sections.flatMap(\.rows).flatMap(\.commands).map { ($0.name, $0.keys) })
    }
}
