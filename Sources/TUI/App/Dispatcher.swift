import ViewModels

/// Decides what a key does: the focused field has it first, then the screen in front, then the application.
@MainActor
struct Dispatcher {
    let navigator: Navigator
    let terminal: any Terminal
    let end: @MainActor (_ signal: Int32?) -> Void

    var keymap: Keymap { navigator.keymap }

    func press(_ key: Key) {
        if let field = navigator.front?.focusedField, TextField.takes(key) {
            field.press(key)
        } else {
            let commands = keymap.commands(for: key)
            if commands.contains(.refresh) { navigator.context.services.pictures.retryFailures() }
            commands.compactMap(action).first?.perform()
        }
    }

    /// A binding with only the keys that lead to it here, which the focused field or an earlier binding may not leave
    /// it. Nil when none does.
    func working(_ binding: Binding) -> Binding? {
        guard binding.commands.contains(where: { action(for: $0.command) != nil }) else { return nil }
        var binding = binding
        binding.commands = binding.commands.map { command, keys in
            (command, keys.filter { !isTaken($0, before: command) })
        }
        return binding.keySets.isEmpty ? nil : binding
    }

    private func isTaken(_ key: Key, before command: KeyCommand) -> Bool {
        if navigator.front?.focusedField != nil, TextField.takes(key) { return true }
        return keymap.commands(for: key).prefix { $0 != command }.contains { action(for: $0) != nil }
    }

    func action(for command: KeyCommand) -> Action? {
        if command == .refresh, navigator.overlay == nil, case .fallback = navigator.app.current.origin {
            return Action("try again") { navigator.app.leaveSample() }
        }
        return navigator.front?.action(for: command) ?? libraryAction(for: command) ?? applicationAction(for: command)
    }

    private func libraryAction(for command: KeyCommand) -> Action? {
        guard navigator.overlay == nil else { return nil }
        let context = navigator.context
        return switch command {
        case .undo where context.services.edits.canUndo: Action { context.services.edits.undo() }
        case .searchEverything: Action { context.show(EverythingDialog(shortcuts: shortcuts, context: context)) }
        case .addSource: Action { context.promptForSource() }
        case .showProblems:
            Action { context.show(ProblemsDialog(error: navigator.screen?.status.error, context: context)) }
        default: nil
        }
    }

    private func applicationAction(for command: KeyCommand) -> Action? {
        switch command {
        case .showTab(let index): Action { show(Tab.allCases[index]) }
        case .nextTab: Action { show(navigator.app.tab.advanced(by: 1)) }
        case .previousTab: Action { show(navigator.app.tab.advanced(by: -1)) }
        case .back where navigator.canGoBack: Action(navigator.overlay == nil ? "back" : "close") { navigator.goBack() }
        case .leave: Action { navigator.canGoBack ? navigator.goBack() : end(nil) }
        case .help where navigator.overlay == nil: Action("keys") { showHelp() }
        case .redraw: Action { terminal.repaint() }
        case .suspend: Action { terminal.suspend() }
        case .quit: Action { end(nil) }
        default: nil
        }
    }

    func show(_ tab: Tab) {
        navigator.overlay = nil
        navigator.screen?.focusedField?.isFocused = false
        navigator.app.show(tab)
    }

    /// The tabs, and whatever else can be done here that is not mere movement.
    private var shortcuts: [EverythingDialog.Shortcut] {
        let tabs = Tab.allCases.enumerated().map { (name: "Go to \($1.title)", command: KeyCommand.showTab($0)) }
        let others = keymap.bindings.filter { $0.group != .move && $0.commands.count == 1 }
            .map { (name: $0.help.prefix(1).uppercased() + $0.help.dropFirst(), command: $0.commands[0].command) }
        return (tabs + others.filter { $0.command != .searchEverything }).compactMap { name, command in
            action(for: command).map {
                EverythingDialog.Shortcut(name: name, key: keymap.label(of: command) ?? "", action: $0)
            }
        }
    }

    private func showHelp() {
        navigator.overlay = HelpScreen(bindings: keymap.bindings.compactMap(working), context: navigator.context)
    }
}
