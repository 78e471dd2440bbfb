/// Something the user did, or the terminal said.
enum InputEvent: Hashable {
    case key(Key)
    /// Pasted text, which has no control characters but "\n".
    case paste(String)
    case click(Point)
    /// A step of the wheel: -1 is up and 1 is down.
    case scroll(Int, at: Point)
    case reply(TerminalReply)
}
