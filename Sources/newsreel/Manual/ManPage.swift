import TUI

/// The text of the man page, newsreel(1).
enum ManPage {
    private static let files: KeyValuePairs<String, String> = [
        "$XDG_CONFIG_HOME/newsreel/config.ini": "The settings. By default under ~/.config.",
        "$XDG_CONFIG_HOME/newsreel/keys.ini": "Keys that were pasted into the application.",
        "$XDG_DATA_HOME/newsreel/library.sqlite": "Subscriptions, articles and marks. By default under ~/.local/share.",
        "$XDG_DATA_HOME/newsreel/backups": "Daily copies of what is yours in the library, the last seven.",
        "$XDG_CACHE_HOME/newsreel": "Stored answers and pictures, which are safe to delete. By default under ~/.cache.",
    ]

    private static let namedSections: KeyValuePairs<String, String> = [
        "[command NAME]": """
        A program for the selected item. run is its words, with no shell, among which {link}, {title}, {source}, \
        {attachment} and {id} are filled in. key binds it, input is none, text, markdown or json, and \
        terminal = yes gives it the screen.
        """,
        "[rule NAME]": """
        when is a query. do lists what happens to its matches, between commas: hide, highlight, read, save, \
        tag NAME, or run and the name of a command.
        """,
        "[feed NAME]": "run is a program that prints a feed, within 30 seconds and 32 MB.",
    ]

    static var text: String {
        var page = Roff(title: "NEWSREEL", date: Newsreel.releaseDate, source: "newsreel \(Newsreel.version)")
        for add in [addOpening, addCommands, addKeys, addSettings, addClosing] { add(&page) }
        return page.lines.joined(separator: "\n") + "\n"
    }

    private static func addOpening(to page: inout Roff) {
        page.addSection("NAME")
        page.addParagraph("newsreel - \(Command.application.summary)")
        page.addSection("SYNOPSIS")
        page.addVerbatim([
            "newsreel \(Command.application.synopsis.joined(separator: " "))", "newsreel COMMAND [OPTIONS]",
        ])
        page.addSection("DESCRIPTION")
        page.addParagraph(
            "newsreel alone opens a full-screen reader, which needs no key and no settings. With a command it prints "
                + "its results to standard output and its messages to standard error, and ends.")
        page.addSection("OPTIONS")
        page.addParagraph("Options go before or after the command. All but --tab go with any command.")
        for option in Command.application.options { page.addEntry(option.term, meaning: option.meaning + ".") }
    }

    private static func addCommands(to page: inout Roff) {
        page.addSection("COMMANDS")
        for command in Command.named {
            page.addEntry(command.name, command.synopsis.joined(separator: " "), meaning: command.summary + ".")
            guard !command.parameters.isEmpty else { continue }
            page.addIndented { page in
                for parameter in command.parameters { page.addEntry(parameter.term, meaning: parameter.meaning + ".") }
            }
        }
    }

    private static func addKeys(to page: inout Roff) {
        page.addSection("KEYS")
        page.addParagraph("Where commands share a key, the screen decides. The names in brackets are for the settings.")
        for section in Keymap.standard.sections {
            page.addSubsection(section.title)
            for row in section.rows {
                let keys = row.commands.map { $0.keys.joined(separator: " ") }.joined(separator: ", ")
                page.addEntry(keys, meaning: "\(row.help) (\(row.commands.map(\.name).joined(separator: ", ")))")
            }
        }
        for (title, text) in KeysPage.fixed {
            page.addSubsection(title)
            page.addParagraph(text)
        }
    }

    private static func addSettings(to page: inout Roff) {
        page.addSection("SETTINGS")
        page.addParagraph(
            "The settings file has a line of name = value for each, and newsreel config prints one to start from. "
                + "The environment variable in brackets wins over the file.")
        for setting in Setting.all {
            let usual = setting.defaultValue.map { " The default is \($0)." } ?? ""
            page.addEntry(setting.name, "(\(setting.variable))", meaning: "\(setting.summary).\(usual)")
        }
        page.addParagraph("Under [theme], a line such as dim = 248 changes one colour.")
        page.addParagraph(
            "Under [keys], a line such as down = j Ctrl-N replaces a command's keys, and none leaves it with no key. "
                + "A key is a character, Ctrl and a letter, or \(Keymap.keyNames.alternatives).")
        for (heading, meaning) in namedSections { page.addEntry(heading, meaning: meaning) }
    }

    private static func addClosing(to page: inout Roff) {
        page.addSection("ENVIRONMENT")
        page.addParagraph("Each setting has a variable, as above. NO_COLOR switches colours off whatever it holds.")
        page.addEntry("http_proxy, https_proxy, all_proxy, no_proxy", meaning: "As in curl(1), in either letter case.")
        page.addEntry("VISUAL, EDITOR", meaning: "The editor for notes.")
        page.addEntry("LC_ALL, LANG", meaning: "The country and language, unless the settings name them.")
        page.addSection("FILES")
        for (path, meaning) in files { page.addEntry(path, meaning: meaning) }
        page.addSection("EXIT STATUS")
        page.addEntry("0", meaning: "Done.")
        page.addEntry("1", meaning: "Failed. Standard error gives the cause.")
        page.addEntry("2", meaning: "Wrong usage.")
        page.addSection("EXAMPLES")
        page.addVerbatim(Command.all.flatMap { command in command.examples.map { "\(command.title) \($0)" } })
    }
}
