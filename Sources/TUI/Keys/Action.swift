/// What a key command does on one screen. A key command with no action is not dispatched, hinted at or listed in the
/// help.
@MainActor
struct Action {
    /// The word beside the key in the hint line, which leaves out an action that has none.
    var hint: String?
    var perform: @MainActor () -> Void

    init(_ hint: String? = nil, perform: @escaping @MainActor () -> Void) {
        self.hint = hint
        self.perform = perform
    }
}
