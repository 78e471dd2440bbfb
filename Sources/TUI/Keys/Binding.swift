/// One line of the keymap: a key command or a pair of opposites, with their keys and what the help says of them.
struct Binding {
    enum Group: String, CaseIterable {
        case move = "Move"
        case item = "This item"
        case application = "Application"
        case user = "Your commands"
    }

    var group: Group
    var commands: [(command: KeyCommand, keys: [Key])]
    var help: String

    init(_ group: Group, _ help: String, _ commands: KeyValuePairs<KeyCommand, [Key]>) {
        self.init(group, help, commands: commands.map { ($0.key, $0.value) })
    }

    init(_ group: Group, _ help: String, commands: [(command: KeyCommand, keys: [Key])]) {
        self.group = group
        self.help = help
        self.commands = commands
    }

    /// What the help says where the hint line has this word. The general words stand only if they say the same at
    /// greater length, as "copy the link" does and "save, or follow" does not.
    func help(forHint hint: String) -> String {
        help.contains(hint) && !help.contains(", or ") ? help : hint
    }

    /// The keys in sets that go together, the usual ones first: `↑↓`, then `k j`.
    var keySets: [[Key]] {
        let count = commands.map(\.keys.count).max() ?? 0
        return (0..<count).map { rank in
            commands.compactMap { $0.keys.dropFirst(rank).first }
        }
    }
}
