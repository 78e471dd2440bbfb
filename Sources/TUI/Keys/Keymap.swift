import ViewModels

/// The one table behind dispatch, the hints, the help and the manual. Hints come in this order, and where key commands
/// share a key, the first that the screen has an action for wins.
package struct Keymap: Sendable {
    package static let standard: Keymap = Keymap([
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
    ])

    let bindings: [Binding]
    private var commandsByKey: [Key: [KeyCommand]] = [:]

    init(_ bindings: [Binding]) {
        self.bindings = bindings
        for (command, keys) in bindings.flatMap(\.commands) {
            for key in keys { commandsByKey[key, default: []].append(command) }
        }
    }

    private static var tabKeys: [(command: KeyCommand, keys: [Key])] {
        zip(Tab.allCases.indices, "123456789").map { (.showTab($0), [.character($1)]) }
    }

    func keys(of command: KeyCommand) -> [Key] {
        bindings.lazy.flatMap(\.commands).first { $0.command == command }?.keys ?? []
    }

    /// The usual key for a key command, unless the settings have left it with none.
    func label(of command: KeyCommand) -> String? {
        keys(of: command).first?.label
    }

    func commands(for key: Key) -> [KeyCommand] {
        commandsByKey[key] ?? []
    }
}

extension Key: ExpressibleByExtendedGraphemeClusterLiteral {
    init(extendedGraphemeClusterLiteral character: Character) {
        self = .character(character)
    }
}
