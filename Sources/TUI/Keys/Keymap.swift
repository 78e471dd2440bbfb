import ViewModels

/// The one table behind dispatch, the hint line and the help. Hints come in this order, and where two commands share
/// a key, the first that the screen has an action for wins.
enum Keymap {
    static let bindings: [Binding] = [
        Binding(.item, "open", [.open: [.enter]]),
        Binding(.item, "the story's article", [.openArticle: ["A"]]),
        Binding(.move, "top-level comments", [.nextTopComment: ["n"], .previousTopComment: ["N"]]),
        Binding(.move, "next new comment", [.nextNewComment: ["u"]]),
        Binding(.move, "parent comment", [.parentComment: ["p"]]),
        Binding(.item, "save, or follow", [.save: ["s"]]),
        Binding(.item, "download", [.download: ["d"]]),
        Binding(.item, "open in the browser", [.openInBrowser: ["o"]]),
        Binding(.item, "copy the link", [.copyLink: ["y"]]),
        Binding(.item, "next, previous article", [.nextArticle: ["J"], .previousArticle: ["K"]]),
        Binding(.item, "links in the text", [.showLinks: ["L"]]),
        Binding(.item, "next, previous match", [.nextMatch: ["n"], .previousMatch: ["N"]]),
        Binding(.item, "news about it", [.searchNews: ["N"]]),
        Binding(.item, "watch this search", [.watch: ["w"]]),
        Binding(.item, "discussion on HN", [.openDiscussion: ["c"]]),
        Binding(.item, "read, or unread", [.toggleRead: ["m"]]),
        Binding(.item, "mark all as read", [.markAllRead: ["M"]]),
        Binding(.item, "unread only, or all", [.unreadOnly: ["u"]]),
        Binding(.item, "mute, or lift a mute", [.mute: ["x"]]),
        Binding(.item, "list, or posters", [.toggleWall: ["v"]]),
        Binding(.item, "metric, or imperial", [.switchUnits: ["U"]]),
        Binding(.item, "undo", [.undo: ["z"]]),

        Binding(.move, "search", [.search: ["/"]]),
        Binding(.move, "left, right", [.left: [.left, "h"], .right: [.right, "l"]]),
        Binding(.move, "picker", [.previousChoice: [.left, "h", "["], .nextChoice: [.right, "l", "]"]]),
        Binding(.move, "up, down", [.up: [.up, "k"], .down: [.down, "j"]]),
        Binding(.move, "first, last", [.first: ["g", .home], .last: ["G", .end]]),
        Binding(.move, "a page", [.pageUp: [.pageUp, .control("b")], .pageDown: [.pageDown, .control("f")]]),
        Binding(.move, "half a page", [.halfPageUp: [.control("u")], .halfPageDown: [.control("d")]]),
        Binding(.move, "read on", [.readOn: [" "]]),
        Binding(.move, "back", [.back: [.escape]]),
        Binding(.move, "tabs", commands: tabKeys),
        Binding(.move, "next, previous", [.nextTab: [.tab], .previousTab: [.backTab]]),

        Binding(.application, "search everything", [.searchEverything: [.control("k")]]),
        Binding(.application, "refresh", [.refresh: ["r"]]),
        Binding(.application, "add a source", [.addSource: ["a"]]),
        Binding(.application, "problems", [.showProblems: ["!"]]),
        Binding(.application, "paste a key", [.enterKey: ["K"]]),
        Binding(.application, "do without the key", [.doWithoutKey: ["f"]]),
        Binding(.application, "these keys", [.help: ["?"]]),
        Binding(.application, "redraw the screen", [.redraw: [.control("l")]]),
        Binding(.application, "suspend", [.suspend: [.control("z")]]),
        Binding(.application, "back, or quit", [.leave: ["q"]]),
        Binding(.application, "quit", [.quit: [.control("c")]]),
    ]

    private static var tabKeys: [(command: Command, keys: [Key])] {
        zip(Tab.allCases.indices, "123456789").map { (.showTab($0), [.character($1)]) }
    }

    /// The usual key for a command.
    static func label(of command: Command) -> String {
        bindings.flatMap(\.commands).first { $0.command == command }?.keys.first?.label ?? ""
    }

    static func commands(for key: Key) -> [Command] {
        commandsByKey[key] ?? []
    }

    private static let commandsByKey: [Key: [Command]] = bindings.flatMap(\.commands).reduce(into: [:]) {
        table, entry in
        for key in entry.keys { table[key, default: []].append(entry.command) }
    }
}

extension Key: ExpressibleByExtendedGraphemeClusterLiteral {
    init(extendedGraphemeClusterLiteral character: Character) {
        self = .character(character)
    }
}
