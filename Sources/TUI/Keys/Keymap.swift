import ViewModels

/// The one table behind dispatch, the hints, the help and the manual. Hints come in this order, and where key commands
/// share a key, the first that the screen has an action for wins.
package struct Keymap: Sendable {
    package static let standard: Keymap = Keymap([
        Binding(.item, "open", [.open: [.enter]]),
        Binding(.item, "open or close the group", [.toggleGroup: ["+"]]),
        Binding(.item, "take out of the group", [.ungroup: ["-"]]),
        Binding(.item, "play or stop", [.play: ["P"]]),
        Binding(.item, "the story's article", [.openArticle: ["A"]]),
        Binding(.move, "top-level comments", [.nextTopComment: ["n"], .previousTopComment: ["N"]]),
        Binding(.move, "next new comment", [.nextNewComment: ["u"]]),
        Binding(.move, "parent comment", [.parentComment: ["p"]]),
        Binding(.item, "next, previous match", [.nextMatch: ["n"], .previousMatch: ["N"]]),
        Binding(.move, "next, previous unread", [.nextUnread: ["n"], .previousUnread: ["p"]]),
        Binding(.application, "add a source", [.addSource: ["a"]]),
        Binding(.item, "mark read, go to next", [.markAndAdvance: ["."]]),
        Binding(.move, "to the sidebar and back", [.sidebar: ["b"]]),
        Binding(.item, "fold all, or unfold all", [.foldAll: ["Z"]]),
        Binding(.item, "filter", [.filter: ["F"]]),
        Binding(.item, "save, or follow", [.save: ["s"]]),
        Binding(.item, "movies, or series", [.switchKind: ["T"]]),
        Binding(.item, "similar movies", [.showSimilar: ["R"]]),
        Binding(.item, "download", [.download: ["d"]]),
        Binding(.item, "open in the browser", [.openInBrowser: ["o"]]),
        Binding(.item, "copy the link", [.copyLink: ["y"]]),
        Binding(.item, "next, previous article", [.nextArticle: ["J"], .previousArticle: ["K"]]),
        Binding(.item, "links in the text", [.showLinks: ["L"]]),
        Binding(.item, "news about it", [.searchNews: ["N"]]),
        Binding(.item, "watch this search", [.watch: ["w"]]),
        Binding(.item, "discussion on HN", [.openDiscussion: ["c"]]),
        Binding(.item, "mark read or unread", [.toggleRead: ["m"]]),
        Binding(.item, "select a range", [.selectRange: ["V"]]),
        Binding(.item, "mark many as read", [.markAllRead: ["M"]]),
        Binding(.item, "unread only, or all", [.unreadOnly: ["u"]]),
        Binding(.item, "mute, or lift a mute", [.mute: ["x"]]),
        Binding(.item, "list, or posters", [.toggleWall: ["v"]]),
        Binding(.item, "one-line, or roomy rows", [.toggleRows: ["v"]]),
        Binding(.item, "oldest, or newest first", [.toggleOrder: ["O"]]),
        Binding(.item, "edit the feed or folder", [.edit: ["e"]]),
        Binding(.item, "add or remove tags", [.tag: ["t"]]),
        Binding(.item, "write a note", [.note: ["E"]]),
        Binding(.item, "pipe to a command", [.pipe: ["|"]]),
        Binding(.item, "pictures, full screen", [.viewPictures: ["i"]]),
        Binding(.item, "metric, or imperial", [.switchUnits: ["U"]]),
        Binding(.item, "undo", [.undo: ["z"]]),

        Binding(.move, "search", [.search: ["/"]]),
        Binding(.move, "left, right", [.left: [.left, "h"], .right: [.right, "l"]]),
        Binding(
            .move, "previous, next section", [.previousChoice: [.left, "h", "["], .nextChoice: [.right, "l", "]"]]),
        Binding(.move, "up, down", [.up: [.up, "k"], .down: [.down, "j"]]),
        Binding(.move, "first, last", [.first: ["g", .home], .last: ["G", .end]]),
        Binding(.move, "page up, down", [.pageUp: [.pageUp, .control("b")], .pageDown: [.pageDown, .control("f")]]),
        Binding(.move, "half a page up, down", [.halfPageUp: [.control("u")], .halfPageDown: [.control("d")]]),
        Binding(.move, "page down", [.readOn: [" "]]),
        Binding(.move, "next, previous feed", [.nextFeed: [.control("n")], .previousFeed: [.control("p")]]),
        Binding(.move, "scroll the preview", [.previewDown: ["J"], .previewUp: ["K"]]),
        Binding(.move, "back", [.back: [.escape]]),
        Binding(.move, "go to a tab", commands: tabKeys),
        Binding(.move, "next, previous tab", [.nextTab: [.tab], .previousTab: [.backTab]]),

        Binding(.application, "search everything", [.searchEverything: [.control("k")]]),
        Binding(.application, "refresh", [.refresh: ["r"]]),
        Binding(.application, "show what failed", [.showProblems: ["!"]]),
        Binding(.application, "sync with a server", [.account: ["S"]]),
        Binding(.application, "paste an API key", [.enterKey: ["K"]]),
        Binding(.application, "use keyless sources", [.doWithoutKey: ["f"]]),
        Binding(.application, "this help", [.help: ["?"]]),
        Binding(.application, "redraw the screen", [.redraw: [.control("l")]]),
        Binding(.application, "suspend", [.suspend: [.control("z")]]),
        Binding(.application, "back, or quit", [.leave: ["q"]]),
        Binding(.application, "quit", [.quit: [.control("c")]]),
    ])

    let bindings: [Binding]
    /// The key commands whose keys the settings chose.
    private let rebound: Set<KeyCommand>
    private var commandsByKey: [Key: [KeyCommand]] = [:]

    private init(_ bindings: [Binding], rebound: Set<KeyCommand> = []) {
        self.bindings = bindings
        self.rebound = rebound
        for (command, keys) in bindings.flatMap(\.commands) {
            for key in keys { commandsByKey[key, default: []].append(command) }
        }
    }

    private static var tabKeys: [(command: KeyCommand, keys: [Key])] {
        Tab.allCases.map { (.showTab($0), String($0.number).map(Key.character)) }
    }

    // MARK: Looking up

    private func keys(of command: KeyCommand) -> [Key] {
        bindings.lazy.flatMap(\.commands).first { $0.command == command }?.keys ?? []
    }

    /// The usual key for a key command, unless the settings have left it with none.
    func label(of command: KeyCommand) -> String? {
        keys(of: command).first?.label
    }

    func commands(for key: Key) -> [KeyCommand] {
        commandsByKey[key] ?? []
    }

    // MARK: Rebinding

    /// A word that names no key.
    package struct UnknownKey: Error {
        package let word: String
    }

    /// Why a changed keymap cannot be used, and the key commands that have a part in that.
    package struct ValidationError {
        package let commandNames: [String]
        package let message: String
    }

    package static let keyNames: [String] = Key.names.compactMap(\.names.first)

    package var commandNames: [String] { commands.map(\.name) }

    /// Returns a keymap in which a key command has the keys listed between spaces or commas. `none` leaves it with no
    /// key.
    package func rebinding(_ name: String, to list: String) throws(UnknownKey) -> Keymap {
        var keys: [Key] = []
        for word in Self.words(in: list) where !["none", "off"].contains(word.lowercased()) {
            guard let key = Key(name: word) else { throw UnknownKey(word: word) }
            if !keys.contains(key) { keys.append(key) }
        }
        guard let target = commands.first(where: { $0.name == name }) else { return self }
        var bindings = bindings
        for index in bindings.indices {
            bindings[index].commands = bindings[index].commands.map { command, held in
                if command == target { return (command, keys) }
                let givesWay = command.givesWay && !rebound.contains(command) && !Self.getAlong(command, target)
                return (command, givesWay ? held.filter { !keys.contains($0) } : held)
            }
        }
        return Keymap(bindings, rebound: rebound.union([target]))
    }

    /// What `rebinding` and its errors call a user command.
    package static func name(ofUserCommand name: String) -> String {
        "[command \(name)]"
    }

    /// Returns a keymap that has a user command, with no key yet.
    package func adding(userCommand name: String) -> Keymap {
        Keymap(bindings + [Binding(.user, "run \(name)", [.user(name): []])], rebound: rebound)
    }

    package var validationErrors: [ValidationError] { conflicts + traps }

    /// Key commands that share a key in the standard keymap are known to get along, and may share any other. So do
    /// the reader's keys for articles and a list's keys for feeds.
    private static func getAlong(_ one: KeyCommand, _ other: KeyCommand) -> Bool {
        let pair: Set = [one, other]
        let areApart =
            !pair.isDisjoint(with: [.nextFeed, .previousFeed])
            && !pair.isDisjoint(with: [.nextArticle, .previousArticle])
        return areApart || !Set(standard.keys(of: one)).isDisjoint(with: standard.keys(of: other))
    }

    private var conflicts: [ValidationError] {
        commands.flatMap { command in
            keys(of: command).flatMap { key in
                commands(for: key).prefix { $0 != command }
                    .filter { !Self.getAlong($0, command) }
                    .map { rival in
                        let clash = "\(key.name) is the key of both \(rival.name) and \(command.name)."
                        return ValidationError(
                            commandNames: [rival.name, command.name],
                            message: "\(clash) Give one of them another key, or none.")
                    }
            }
        }
    }

    /// The bindings that would leave the user stuck in a text field, or in the application.
    private var traps: [ValidationError] {
        var traps = [KeyCommand.open, .back].filter { keys(of: $0).allSatisfy(TextField.takes) }.map { command in
            let usual = Self.standard.label(of: command) ?? ""
            let message = "\(command.name) needs a key that also works while typing, such as \(usual)."
            return ValidationError(commandNames: [command.name], message: message)
        }
        let exits = [KeyCommand.leave, .quit]
        if exits.allSatisfy({ keys(of: $0).isEmpty }) {
            traps.append(ValidationError(commandNames: exits.map(\.name), message: "Either leave or quit needs a key."))
        }
        return traps
    }

    private var commands: [KeyCommand] { bindings.flatMap(\.commands).map(\.command) }

    private static func words(in list: String) -> [String] {
        list.split(whereSeparator: \.isWhitespace).flatMap { word in
            Key(name: String(word)) == nil ? word.split(separator: ",").map(String.init) : [String(word)]
        }
    }

    // MARK: Reference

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
        .filter { !$0.rows.isEmpty }
    }
}
