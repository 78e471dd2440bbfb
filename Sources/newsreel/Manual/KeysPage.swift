import TUI

/// The text of docs/keys.md.
enum KeysPage {
    private static let opening: String = """
        # Keys

        <!-- Written from the keymap by `make docs`. -->

        `?` in the application lists the keys that work on the screen in view. Where commands share a key, the screen
        decides which it means. The names are those that the [`[keys]` section](settings.md#key-bindings) takes.
        """

    /// The sections on keys and clicks that no binding changes.
    static let fixed: [(title: String, text: String)] = [
        (
            "Text fields",
            "While a field has the cursor, every printable key is text, and so is a paste. Left, Right, Home, End, "
                + "Ctrl-A, Ctrl-E, Ctrl-B and Ctrl-F move the cursor, and Ctrl-Left and Ctrl-Right move it by words. "
                + "Backspace, Delete and Ctrl-D delete a character, Ctrl-W a word and Ctrl-U all before the cursor."
        ),
        ("Mouse", "The wheel scrolls. A click chooses a tab, a picker's choice or a row."),
    ]

    static var text: String {
        let tables = Keymap.standard.sections.map { section in
            (["## \(section.title)", "", "| Keys | Does | Name |", "|---|---|---|"] + section.rows.map(row))
                .joined(separator: "\n")
        }
        return ([opening] + tables + fixed.map { "## \($0.title)\n\n\($0.text)" }).joined(separator: "\n\n") + "\n"
    }

    private static func row(_ row: Keymap.Section.Row) -> String {
        let keys = row.commands.map { $0.keys.map { "`\($0)`".replacing("|", with: "\\|") }.joined(separator: " ") }
        let names = row.commands.map { "`\($0.name)`" }
        return "| \(keys.joined(separator: ", ")) | \(row.help) | \(names.joined(separator: ", ")) |"
    }
}
