import TUI

/// A settings file that changes nothing, whether its lines are left as comments or not.
enum DefaultSettings {
    private static let opening: String = """
        # newsreel's settings, for ~/.config/newsreel/config.ini. All are optional.
        # Remove the # before a name to set it. An empty value is the default.
        # The variable in brackets wins over this file. If it holds keys, chmod 600 it.
        """

    private static let themeOpening: String = """
        [theme]
        # A line changes one colour of the theme: to a name such as cyan, to a number
        # from 0 to 255, or to #rrggbb. The themes are:
        # \(Theme.all.map(\.name).joined(separator: " "))
        """

    private static let keysOpening: String = """
        [keys]
        # A line replaces all of a command's keys, and none leaves it with no key.
        # Put spaces between keys. A key is a character, Ctrl and a letter, or a name.
        """

    /// These are indented, so that removing the # before each name leaves them as comments.
    private static let examples: String = """
        # Your own commands, rules and feeds each have a section, such as these.
        # No shell is involved. The placeholders are {link} {title} {source}
        # {attachment} and {id}.
        #
        #   [command read-later]
        #   key = B
        #   run = wallabag-add {link} {title}
        #   input = none        # or text, markdown or json, on standard input
        #   terminal = no       # yes gives it the screen
        #
        #   [rule adverts]
        #   when = title:sponsored OR author:"brand studio"
        #   do = hide           # or highlight, read, save, tag NAME, run NAME
        #
        #   [feed builds]
        #   run = ci-feed --atom
        """

    static var text: String {
        let settings = Setting.all.map { setting in
            "# \(setting.summary) (\(setting.variable))\n" + assignment(setting.name, setting.defaultValue ?? "")
        }
        let keys = Keymap.standard.sections.map { section in
            (["# \(section.title)"] + section.rows.flatMap(lines)).joined(separator: "\n")
        }
        let colours = ThemeColours.roles.map { assignment($0.name, ThemeColours.automatic) }
        let theme = ([themeOpening] + colours).joined(separator: "\n")
        return ([opening] + settings + [theme, keysOpening] + keys + [examples]).joined(separator: "\n\n") + "\n"
    }

    private static func lines(of row: Keymap.Section.Row) -> [String] {
        row.commands.map { assignment($0.name, $0.keys.joined(separator: " ")).padded(to: 36) + "# \(row.help)" }
    }

    private static func assignment(_ name: String, _ value: String) -> String {
        "#\(name) =" + (value.isEmpty ? "" : " \(value)")
    }
}
