import TUI

/// The text of the man page, newsreel(1).
enum ManPage {
    private static let files: KeyValuePairs<String, String> = [
        "$XDG_CONFIG_HOME/newsreel/config.ini": "The settings. By default under ~/.config.",
        "$XDG_CONFIG_HOME/newsreel/keys.ini": "Keys that were pasted into the application.",
        "$XDG_DATA_HOME/newsreel/library.sqlite": "Subscriptions, articles and marks. By default under ~/.local/share.",
        "$XDG_CACHE_HOME/newsreel": "Stored answers and pictures, which are safe to delete. By default under ~/.cache.",
    ]

    static var text: String {
        var page = Roff(title: "NEWSREEL", date: Newsreel.releaseDate, source: "newsreel \(Newsreel.version)")
        for add in [addOpening, addCommands, addKeys, addSettings, addClosing] { add(&page) }
        return page.lines.joined(separator: "\n") + "\n"
    }

    private static func addOpening(to page: inout Roff) {
        page.section("NAME")
        page.paragraph("newsreel - \(Command.application.summary)")
        page.section("SYNOPSIS")
        page.verbatim(["newsreel \(Command.application.synopsis.joined(separator: " "))", "newsreel COMMAND [OPTIONS]"])
        page.section("DESCRIPTION")
        page.paragraph(
            "newsreel alone opens a full-screen reader, which needs no key and no settings. With a command it prints "
                + "its results to standard output and its messages to standard error, and ends.")
        page.section("OPTIONS")
        page.paragraph("Options go before or after the command. All but --tab go with any command.")
        for option in Command.application.options { page.entry(option.term, meaning: option.meaning + ".") }
    }

    private static func addCommands(to page: inout Roff) {
        page.section("COMMANDS")
        for command in Command.named {
            page.entry(command.name, command.synopsis.joined(separator: " "), meaning: command.summary + ".")
            guard !command.parameters.isEmpty else { continue }
            page.indented { page in
                for parameter in command.parameters { page.entry(parameter.term, meaning: parameter.meaning + ".") }
            }
        }
    }

    private static func addKeys(to page: inout Roff) {
        page.section("KEYS")
        page.paragraph("Where commands share a key, the screen decides. The names in brackets are for the settings.")
        for section in Keymap.standard.sections {
            page.subsection(section.title)
            for row in section.rows {
                let keys = row.commands.map { $0.keys.joined(separator: " ") }.joined(separator: ", ")
                page.entry(keys, meaning: "\(row.help) (\(row.commands.map(\.name).joined(separator: ", ")))")
            }
        }
        for (title, text) in KeysPage.fixed {
            page.subsection(title)
            page.paragraph(text)
        }
    }

    private static func addSettings(to page: inout Roff) {
        page.section("SETTINGS")
        page.paragraph(
            "The settings file has a line of name = value for each, and newsreel config prints one to start from. "
                + "The environment variable in brackets wins over the file.")
        for setting in Setting.all {
            let usual = setting.defaultValue.map { " The default is \($0)." } ?? ""
            page.entry(setting.name, "(\(setting.variable))", meaning: "\(setting.summary).\(usual)")
        }
        page.paragraph(
            "Under [keys], a line such as down = j Ctrl-N replaces a command's keys, and none leaves it with no key. "
                + "A key is a character, Ctrl and a letter, or \(Keymap.keyNames.alternatives).")
    }

    private static func addClosing(to page: inout Roff) {
        page.section("ENVIRONMENT")
        page.paragraph("Each setting has a variable, as above. NO_COLOR switches colours off whatever it holds.")
        page.entry("http_proxy, https_proxy, all_proxy, no_proxy", meaning: "As in curl(1), in either letter case.")
        page.entry("LC_ALL, LANG", meaning: "The country and language, unless the settings name them.")
        page.section("FILES")
        for (path, meaning) in files { page.entry(path, meaning: meaning) }
        page.section("EXIT STATUS")
        page.entry("0", meaning: "Done.")
        page.entry("1", meaning: "Failed. Standard error gives the cause.")
        page.entry("2", meaning: "Wrong usage.")
        page.section("EXAMPLES")
        page.verbatim(Command.all.flatMap { command in command.examples.map { "\(command.title) \($0)" } })
    }
}
