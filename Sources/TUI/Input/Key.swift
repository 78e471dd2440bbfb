/// A key press, however the terminal spelt it.
enum Key: Hashable {
    case character(Character)
    /// Control with a letter, given in lower case.
    case control(Character)
    case alt(Character)
    case enter, escape, tab, backTab, backspace, delete
    case up, down, left, right, wordLeft, wordRight
    case home, end, pageUp, pageDown
}
