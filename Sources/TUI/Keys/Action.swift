/// What a key command does on one screen. A key command with no action is not dispatched, hinted at or listed in the
/// help.
@MainActor
struct Action {
    /// The word beside the key in the hint line, which leaves out an action that has none.
    var hint: String?
    /// What the help says, where neither the hint nor the keymap's general words will do.
    var help: String?
    var perform: @MainActor () -> Void

    init(_ hint: String? = nil, help: String? = nil, perform: @escaping @MainActor () -> Void) {
        self.hint = hint
        self.help = help
        self.perform = perform
    }
}
