import Feeds
import ViewModels

/// Decides what a key does: the focused field has it first, then the screen in front, then the application.
@MainActor
struct Dispatcher {
    /// The key commands that do the same whether or not the last read marks have been written.
    private static let independentOfReadMarks: Set<KeyCommand> = [
        .up, .down, .pageUp, .pageDown, .halfPageUp, .halfPageDown, .first, .last, .toggleRead,
    ]

    let app: AppViewModel
    let navigator: Navigator
    let keymap: Keymap
    let terminal: any Terminal
    let end: @MainActor (_ signal: Int32?) -> Void

    private var router: Router { navigator.router }

    func press(_ key: Key) {
        if let field = field(taking: key) {
            field.press(key)
        } else if let action = navigator.front?.action(forKey: key) {
            action.perform()
        } else {
            let commands = keymap.commands(for: key)
            if commands.contains(.refresh) { app.retryFailedPictures() }
            commands.compactMap(action).first?.perform()
        }
    }

    /// The focused field, if it has this key before any binding does.
    private func field(taking key: Key) -> TextField? {
        TextField.takes(key) ? navigator.front?.focusedField : nil
    }

    /// Whether an event only edits the focused field.
    func isTyping(_ event: TerminalEvent) -> Bool {
        switch event {
        case .input(.key(let key)): field(taking: key) != nil
        case .input(.paste): true
        default: false
        }
    }

    /// Whether a key quits on every screen, even one where text is being typed.
    func alwaysQuits(_ key: Key) -> Bool {
        !TextField.takes(key) && Set(keymap.commands(for: key)) == [.quit]
    }

    /// The greatest backlog that makes no difference to what an event does.
    func tolerance(of event: TerminalEvent) -> Backlog {
        guard event.isFromUser, !isTyping(event) else { return .content }
        switch event {
        case .input(.key(let key)):
            let commands = Set(keymap.commands(for: key))
            // A key with no command may be text for a field that is about to open.
            if commands.isEmpty { return .nothing }
            if commands.isSubset(of: [.leave, .quit]) { return .content }
            return commands.isSubset(of: Self.independentOfReadMarks) ? .readMarks : .nothing
        case .input(.scroll):
            return .readMarks
        default:
            return .nothing
        }
    }

    /// What the hint line can show of a binding here: the keys that reach it, and its action's word.
    func hint(for binding: Binding) -> HintLine.Offer? {
        // Asking for an action is slow, and a field takes the keys of most bindings.
        let isTyping = navigator.front?.focusedField != nil
        if isTyping, binding.commands.allSatisfy({ $0.keys.allSatisfy(TextField.takes) }) { return nil }
        for (command, _) in binding.commands {
            guard let word = action(for: command)?.hint else { continue }
            return reachablePart(of: binding).map { (binding: $0, word: word) }
        }
        return nil
    }

    /// The binding in words that say what it does here.
    private func reworded(_ binding: Binding) -> Binding {
        let actions = binding.commands.compactMap { action(for: $0.command) }
        var binding = binding
        binding.help = actions.compactMap { $0.help ?? $0.hint.map(binding.help(forHint:)) }.first ?? binding.help
        return binding
    }

    private func usablePart(of binding: Binding) -> Binding? {
        binding.commands.contains { action(for: $0.command) != nil } ? reachablePart(of: binding) : nil
    }

    /// The binding with only the keys that reach it here, or nil if none does. The focused field or an earlier binding
    /// may have taken some.
    private func reachablePart(of binding: Binding) -> Binding? {
        var binding = binding
        binding.commands = binding.commands.map { command, keys in
            (command, keys.filter { !isTaken($0, before: command) })
        }
        return binding.keySets.isEmpty ? nil : binding
    }

    private func isTaken(_ key: Key, before command: KeyCommand) -> Bool {
        if field(taking: key) != nil { return true }
        return keymap.commands(for: key).prefix { $0 != command }.contains { action(for: $0) != nil }
    }

    func action(for command: KeyCommand) -> Action? {
        if command == .refresh, navigator.overlay == nil, app.hasFallenBack {
            return Action("try again") { app.leaveSample() }
        }
        if command == .play, navigator.overlay == nil, app.isPlaying {
            let toggle = navigator.front?.action(for: command).map { Action("play or stop", perform: $0.perform) }
            return toggle ?? Action("stop", help: "stop playing") { app.stopPlaying() }
        }
        return navigator.front?.action(for: command) ?? libraryAction(for: command) ?? applicationAction(for: command)
    }

    private func libraryAction(for command: KeyCommand) -> Action? {
        guard navigator.overlay == nil else { return nil }
        return switch command {
        case .undo where app.canUndo: Action { app.undo() }
        case .searchEverything: Action { router.go(to: .everything(shortcuts)) }
        case .addSource: router.action(to: .addSource)
        case .showProblems: router.action(to: .problems)
        case .account where app.liveContainer != nil: router.action(to: .account)
        default: nil
        }
    }

    private func applicationAction(for command: KeyCommand) -> Action? {
        switch command {
        case .showTab(let tab): router.action(to: .tab(tab))
        // Tab is pressed by habit in a path, and must not throw away what was typed.
        case .nextTab where navigator.overlay?.focusedField != nil,
            .previousTab where navigator.overlay?.focusedField != nil:
            nil
        case .nextTab: Action { router.go(to: .tab(app.current.tab.advanced(by: 1))) }
        case .previousTab: Action { router.go(to: .tab(app.current.tab.advanced(by: -1))) }
        case .back where navigator.canGoBack: router.action(navigator.overlay == nil ? "back" : "close", to: .back)
        case .leave where navigator.canGoBack: Action(help: "back") { router.go(to: .back) }
        case .leave: Action(help: "quit") { end(nil) }
        case .help where navigator.overlay == nil:
            Action("keys") { router.go(to: .help(keymap.bindings.compactMap(usablePart).map(reworded))) }
        case .redraw: Action { terminal.repaint() }
        case .suspend: Action { terminal.suspend() }
        case .quit: Action { end(nil) }
        default: nil
        }
    }

    /// The shortcuts for the search of everything: the tabs, and whatever else can be done here that is not mere
    /// movement.
    private var shortcuts: [EverythingDialog.Shortcut] {
        let tabs = Tab.allCases.map { (name: "Go to \($0.title)", command: KeyCommand.showTab($0)) }
        let others = keymap.bindings.filter { $0.group != .move && $0.commands.count == 1 }
            .map(reworded)
            .map { (name: $0.help.prefix(1).uppercased() + $0.help.dropFirst(), command: $0.commands[0].command) }
        return (tabs + others.filter { $0.command != .searchEverything }).compactMap { name, command in
            action(for: command).map {
                EverythingDialog.Shortcut(name: name, key: keymap.label(of: command) ?? "", action: $0)
            }
        }
        .distinct(by: \.name)
    }
}
