extension Keymap {
    /// One group of the keymap, as the manual and the default settings set it out.
    package struct Section {
        package struct Row {
            package let help: String
            /// One key command, or a few that go together, as the settings spell them.
            package let commands: [(name: String, keys: [String])]
        }

        package let title: String
        package let rows: [Row]
    }

    package var sections: [Section] {
        Binding.Group.allCases.map { group in
            let rows = bindings.filter { $0.group == group }.map { binding in
                Section.Row(
                    help: binding.help, commands: binding.commands.map { ($0.command.name, $0.keys.map(\.name)) })
            }
            return Section(title: group.rawValue, rows: rows)
        }
    }
}
