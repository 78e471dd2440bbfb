extension Action {
    /// The same action, left out of the hint line.
    var withoutHint: Action { Action(help: help, perform: perform) }
}
